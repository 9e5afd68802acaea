import { describe, expect, test } from 'vitest';
import { openModel } from '../../../src/models/open-model.ts';
import { callsWith } from '../../models/support.ts';
import { behindLlamaServer, inProcess } from './small-model.ts';

describe.each([inProcess, behindLlamaServer].map((reach) => [reach.name, reach] as const))('%s', (_name, reach) => {
  const small = reach();

  test('the model answers, goes on from a prefill, and is cut off at its limit', async () => {
    const baseUrl = small.flags[0] === '--base-url' ? small.flags[1] : undefined;
    const model = openModel(small.name, { baseUrl, dtype: 'q8', temperature: 0 }, callsWith({ timeout: 300 }));
    const messages = [{ role: 'user', content: 'What is the capital of France?' }];
    const whole = await model({ messages, maxTokens: 60 });
    expect(whole).toMatchObject({ status: 'ok', value: { text: expect.stringContaining('Paris') } });
    const rest = await model({ messages, prefill: 'The capital of France is', maxTokens: 1 });
    expect(rest).toMatchObject({ status: 'cut-off', value: { text: ' Paris' } });
  });
});
