import { expect, test } from 'vitest';
import { readRows } from '../support/entries.ts';

const user = { role: 'user', content: 'Q?' };
const reply = (content: string) => ({ role: 'assistant', content });

test('ShareGPT keeps its tool calls and results', async () => {
  const turns = [
    ['human', 'Q?'],
    ['function_call', '{"name": "add", "arguments": {"x": 1}}'],
    ['observation', '4'],
    ['gpt', 'It is 4'],
  ];
  const { traces } = await readRows([{ conversations: turns.map(([from, value]) => ({ from, value })), label: false }]);
  expect(traces).toMatchObject([{ question: 'Q?', gold: null, meta: { label: false } }]);
  expect(traces[0]?.messages).toMatchObject([
    user,
    { tool_calls: [{ function: { name: 'add', arguments: '{"x":1}' } }] },
    { role: 'tool', content: '4' },
    reply('It is 4'),
  ]);
});

test.each([
  ['strings', { prompt: 'Q?', chosen: 'a', rejected: 'b' }],
  [
    'ShareGPT',
    {
      conversations: [{ from: 'human', value: 'Q?' }],
      chosen: { from: 'gpt', value: 'a' },
      rejected: { from: 'gpt', value: 'b' },
    },
  ],
  ['chats after a prompt', { prompt: [user], chosen: [reply('a')], rejected: [reply('b')] }],
  ['whole chats', { messages: [user, reply('a')], chosen: [user, reply('a')], rejected: [user, reply('b')] }],
  ['transcripts', { chosen: '\n\nHuman: Q?\n\nAssistant: a', rejected: '\n\nHuman: Q?\n\nAssistant: b' }],
])('a preference pair of %s gives two traces from one row', async (_name, row) => {
  const { traces } = await readRows([{ id: 7, ...row }]);
  expect(
    traces.map(({ id, side, question, messages, source }) => [
      id,
      side,
      question,
      messages?.at(-1)?.content,
      source?.row,
    ]),
  ).toEqual([
    ['7/chosen', 'chosen', 'Q?', 'a', 1],
    ['7/rejected', 'rejected', 'Q?', 'b', 1],
  ]);
});

test.each([
  ['Qwen', 'system\nBe brief in 5 lines.\nuser\nQ?\nassistant\n'],
  ['Llama', 'system\n\nToday is 26 Julyuser\n\nQ?assistant\n\n'],
  ['Gemma', 'user\nQ?\nmodel\n'],
  ['DeepSeek', '<｜User｜>Q?<｜Assistant｜>'],
  ['no', 'Q?'],
])('verl finds the question under %s template', async (_name, input) => {
  const { traces } = await readRows([
    { input, output: 'a', gts: '{"ground_truth": 4}', score: 0.9, acc: true, step: 3 },
  ]);
  expect(traces).toMatchObject([{ question: 'Q?', text: 'a', gold: '4', meta: { step: 3, recorded: { acc: 1 } } }]);
});

test('thinking that the template opened is still thinking', async () => {
  const { traces } = await readRows([
    { input: 'user\nQ?\nassistant\n<think>\n', output: 'so 4', gts: null, score: 0, step: 1 },
  ]);
  expect(traces).toMatchObject([{ question: 'Q?', text: '<think>\nso 4', gold: null }]);
});

test("TRL's tracker table gives chats, and only the rewards for accuracy", async () => {
  const columns = ['step', 'prompt', 'completion', 'format_reward', 'accuracy_reward'];
  const { traces } = await readRows([{ columns, data: [[1, [user], [reply('a')], 1, 0]] }]);
  expect(traces).toMatchObject([{ question: 'Q?', messages: [reply('a')] }]);
  expect(traces[0]?.meta.recorded).toEqual({ accuracy_reward: 0 });
});
