import { type CallSettings, Calls } from '../../src/models/calls.ts';
import { type ModelSettings, openModel } from '../../src/models/open-model.ts';
import { modelServer } from '../support/model-server.ts';
import { folderWith } from '../support/program.ts';

export const HELLO = { messages: [{ role: 'user', content: 'Hello' }] };

export function callsWith(settings: Partial<CallSettings> = {}): Calls {
  return new Calls({ concurrency: 4, timeout: 20, retries: 0, ...settings, store: settings.store ?? folderWith({}) });
}

/** A model that follows a script, by way of a real request. */
export async function scriptedModel(
  script: Parameters<typeof modelServer>[0],
  { name = 'm', ...settings }: Partial<CallSettings> & ModelSettings & { name?: string } = {},
) {
  const server = await modelServer(script);
  const calls = callsWith(settings);
  return { ...server, calls, model: openModel(name, { baseUrl: server.url, ...settings }, calls) };
}
