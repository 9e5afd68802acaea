// The two ways to reach the model that `run` prepares.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll } from 'vitest';

const FOLDER = process.env.SMALL_MODEL ?? '';
const START_TRIES = 600;

/** `name` goes after --model or --judge, and `flags` after that. */
export interface SmallModel {
  name: string;
  flags: string[];
}

export function inProcess(): SmallModel {
  return { name: `local:${FOLDER}`, flags: ['--dtype', 'q8'] };
}

/** Call this in a `describe`: the server runs for as long as that does, and `flags` is filled in once it is up. */
export function behindLlamaServer(): SmallModel {
  const model: SmallModel = { name: 'smollm2', flags: [] };
  let server: ReturnType<typeof spawn> | undefined;
  afterAll(() => void server?.kill('SIGKILL'));
  beforeAll(async () => {
    const port = await freePort();
    const place = ['--host', '127.0.0.1', '--port', String(port)];
    const limits = ['--threads', '1', '--parallel', '1', '--ctx-size', '4096', '--seed', '1'];
    server = spawn('llama-server', ['--model', join(FOLDER, 'model.gguf'), ...place, ...limits], { stdio: 'ignore' });
    model.flags = ['--base-url', `http://127.0.0.1:${port}/v1`];
    for (let tries = 0; tries < START_TRIES && server.exitCode === null; tries++) {
      if ((await fetch(`http://127.0.0.1:${port}/health`).catch(() => null))?.ok) return;
      await sleep(200);
    }
    throw new Error('llama-server did not start');
  });
  return model;
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}
