import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileWith, readPath, readRows } from '../support/entries.ts';
import { folderWith, toLines } from '../support/program.ts';

describe('lm-eval', () => {
  const row = { doc_id: 0, doc: { question: 'Q?' }, target: '4', resps: [['work']], exact_match: 1 };
  const withPrompt = (prompt: unknown) => ({ ...row, doc: {}, arguments: { gen_args_0: { arg_0: prompt } } });
  const chat = ['1 + 1?', '2', '2 + 2?'].map((content, index) => ({
    role: index === 1 ? 'assistant' : 'user',
    content,
  }));

  test.each([
    ['few-shot text', withPrompt('Q: 1 + 1?\nA: 2\n\nQ: 2 + 2?\nA:')],
    ['a chat stored as a string', withPrompt([JSON.stringify(chat)])],
    ['a chat template', withPrompt('<|im_start|>user\n2 + 2?<|im_end|>\n<|im_start|>assistant\n')],
    ['the list of an old log', { ...row, doc: {}, arguments: [['2 + 2?', {}]] }],
  ])('finds the question in %s', async (_name, sample) => {
    expect((await readRows([sample])).traces).toMatchObject([
      { question: '2 + 2?', meta: { recorded: { exact_match: 1 } } },
    ]);
  });

  test('takes the choices from the prompt', async () => {
    const { traces } = await readRows([{ ...withPrompt('Pick one. Q?\nA. 3\nB. 4'), doc: row.doc }]);
    expect(traces[0]?.question).toBe('Q?\nA. 3\nB. 4');
  });

  test("prefers the solution's box to a damaged target", async () => {
    const { traces } = await readRows([{ ...row, target: '\\iny', doc: { solution: 'So \\boxed{\\infty}' } }]);
    expect(traces[0]?.gold).toContain('\\infty');
  });

  test("gives a vote's score to no single repeat, and keeps joined runs apart", async () => {
    const repeated = { ...row, resps: [['a', 'b']], metrics: ['exact_match'] };
    const { traces } = await readRows([{ ...repeated, filter: 'first' }, { ...repeated, filter: 'maj@2' }, row]);
    expect(traces.map(({ text, meta }) => [text, meta.recorded])).toEqual([
      ['a', { 'exact_match,first': 1 }],
      ['b', undefined],
      ['work', { exact_match: 1 }],
    ]);
  });

  test('passes over a log-likelihood task, and knows when the thinking was stripped', async () => {
    const folder = folderWith({
      'a__b/samples_sums_2025-01-02T03-04-05.6.jsonl': toLines([row]),
      'a__b/samples_arc_2025-01-02T03-04-05.6.jsonl': toLines([{ ...row, resps: [[['-1.5', 'False']]] }]),
      'a__b/results_2025-01-02T03-04-05.6.json': '{"config": {"model_args": "think_end_token=</think>"}, "x": NaN}',
    });
    const { traces, faults, notes } = await readPath(folder);
    expect(traces).toMatchObject([{ model: 'a/b', hidden_reasoning: true }]);
    expect(faults).toEqual([]);
    expect(notes.join()).toContain('log-likelihoods');
  });
});

describe('Inspect', () => {
  const sample = (content: unknown, more = {}) => ({
    id: 'a',
    epoch: 1,
    input: 'Q?',
    target: '4',
    messages: [{ role: 'assistant', content }],
    ...more,
  });
  const log = (...samples: object[]) =>
    JSON.stringify({ version: 2, eval: { model: 'm', dataset: { samples: 2 } }, samples, reductions: [{}] }, null, 1);
  const read = (text: string) => readPath(fileWith('log.json', text));

  test('reads a summary of redacted reasoning, never the ciphertext', async () => {
    const { traces } = await read(
      log(sample([{ type: 'reasoning', reasoning: '99x', summary: 'sum', redacted: true }])),
    );
    expect(traces).toMatchObject([{ model: 'm', hidden_reasoning: true, messages: [{ reasoning: 'sum' }] }]);
  });

  test('resolves attachments, letters choices, and reads named scores', async () => {
    const more = {
      attachments: { h: 'long' },
      choices: ['3', '4'],
      target: ['A', 'B'],
      scores: { s: { value: { x: 'P' } } },
    };
    expect((await read(log(sample('attachment://h', more)))).traces).toMatchObject([
      {
        question: 'Q?\n\nA) 3\nB) 4',
        gold: 'A, B',
        messages: [{ content: 'long' }],
        meta: { recorded: { 's/x': 0.5 } },
      },
    ]);
  });

  test("reads an agent's submitted answer, and names a sample that failed", async () => {
    const { traces, faults } = await read(
      log(sample('', { output: { completion: '4' } }), sample('', { error: { message: 'timeout' } })),
    );
    expect(traces[0]?.messages?.at(-1)?.content).toBe('4');
    expect(faults).toEqual([expect.stringContaining('sample a failed: timeout')]);
  });

  test('keeps the samples before a cut', async () => {
    const { traces, faults } = await read(log(sample('first'), sample('second')).replace(/second.*/s, ''));
    expect([traces.length, faults]).toEqual([1, [expect.stringContaining('the file ends before this row is closed')]]);
  });
});

describe('promptfoo', () => {
  const result = (output: unknown, more = {}) => ({
    prompt: { raw: '2 + 2?' },
    vars: { n: '4' },
    response: { output },
    success: true,
    ...more,
  });

  test.each([
    [
      'version 3',
      (results: object[]) => JSON.stringify({ evalId: 'e', results: { version: 3, prompts: [{}], results } }),
    ],
    ['version 1', (results: object[]) => JSON.stringify({ version: 1, results }, null, 2)],
    ['JSONL', toLines],
  ])('reads %s, with a score only where something was asserted', async (_name, write) => {
    const asserted = result('4', {
      provider: { id: 'p', label: '' },
      testCase: { assert: [{ type: 'contains', value: '{{n}}' }] },
    });
    const { traces, faults } = await readPath(
      fileWith('out.json', write([asserted, result('5'), result(null, { error: '429' })])),
    );
    expect(traces.map(({ model, question, gold, meta }) => [model, question, gold, meta.recorded])).toEqual([
      ['p', '2 + 2?', '4', { success: 1 }],
      [null, '2 + 2?', null, undefined],
    ]);
    expect(faults).toEqual([expect.stringContaining('the call failed: 429')]);
  });

  test("closes the thinking at Anthropic's signature", async () => {
    const { traces } = await readRows([result('Thinking: a\n\nb\nSignature: E5x9==\n\n4')]);
    expect(traces[0]?.text).toBe('<think>\na\n\nb\n</think>\n4');
  });
});

describe('lighteval', () => {
  test('reads each sample with its reasoning, and the model from the path', async () => {
    const row = {
      doc: { query: 'Q?', choices: ['3', '4', '4.0'], gold_index: [1, 2] },
      model_response: { text: ['a', 'b'], reasonings: ['r', null] },
      metric: { pass: 1 },
    };
    const folder = folderWith({ 'details/org/m/2025-01-02T03/details_sums_2025-01-02T03.jsonl': toLines([row]) });
    const { traces } = await readPath(join(folder, 'details'));
    expect(traces).toMatchObject([
      { model: 'org/m', gold: '4', other_golds: ['4.0'], messages: [{ content: 'a', reasoning: 'r' }] },
      { messages: [{ content: 'b' }] },
    ]);
    expect(traces[0]?.meta).toEqual({ task: 'sums' });
  });

  test('reads the old columns, stored as strings', async () => {
    const row = {
      example: 'Q?',
      predictions: "['a']",
      gold: '[]',
      choices: "['3', '4']",
      gold_index: '[1]',
      metrics: "{'em': 1}",
    };
    expect((await readRows([row])).traces).toMatchObject([
      { question: 'Q?', gold: '4', meta: { recorded: { em: 1 } } },
    ]);
    expect((await readRows([{ ...row, predictions: '[(-1.5, False)]' }])).faults).toEqual([
      expect.stringContaining('log-likelihoods'),
    ]);
  });
});
