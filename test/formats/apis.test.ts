import { describe, expect, test } from 'vitest';
import { loadProblems } from '../../src/formats/problems.ts';
import { fileWith, readPath, readRows } from '../support/entries.ts';
import { folderWith, toLines } from '../support/program.ts';

const choice = (content: string, finish_reason = 'stop') => ({
  message: { role: 'assistant', content },
  finish_reason,
});
const completion = (...choices: object[]) => ({ id: 'c', model: 'm', choices });
const batchLine = (custom_id: string) => ({
  id: 'x',
  custom_id,
  response: { body: completion(choice('4')) },
  error: null,
});
const request = (custom_id: string, content: string) => ({
  custom_id,
  body: { messages: [{ role: 'user', content }] },
});

describe('chat completions', () => {
  test('give a trace for each choice, which vote together', async () => {
    expect((await readRows([completion(choice('a'), choice('b', 'length'))])).traces).toMatchObject([
      { id: 'c/0', problem_id: 'c', model: 'm' },
      { id: 'c/1', problem_id: 'c', cut_off: true },
    ]);
  });

  test('hide reasoning that was billed and not returned', async () => {
    const usage = { completion_tokens_details: { reasoning_tokens: 9 } };
    const shown = { message: { content: '4', reasoning_content: 'so' } };
    const { traces } = await readRows(
      [choice('4'), shown, choice('<think>so</think>4')].map((one) => ({ ...completion(one), usage })),
    );
    expect(traces.map((trace) => trace.hidden_reasoning)).toEqual([true, undefined, undefined]);
  });

  test("are found inside a user's own row", async () => {
    const { traces } = await readRows([
      { problem: 'Q?', target: 4, response: completion({ text: '4', finish_reason: 'stop' }) },
    ]);
    expect(traces).toMatchObject([{ question: 'Q?', gold: '4', messages: [{ content: '4' }] }]);
  });
});

test('a response keeps its tool calls, and its summary is not the raw reasoning', async () => {
  const output = [
    { type: 'reasoning', summary: [{ text: 'sum' }], encrypted_content: '123' },
    { type: 'function_call', call_id: 'k', name: 'add', arguments: '{}' },
    { type: 'function_call_output', call_id: 'k', output: '4' },
    { type: 'code_interpreter_call', id: 'i', code: '2+2', outputs: [{ logs: '4' }] },
    { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'It is' }] },
  ];
  const response = { object: 'response', output, text: {}, incomplete_details: { reason: 'max_output_tokens' } };
  const { traces } = await readRows([
    { responses_create_params: { input: 'Q?' }, response, expected_answer: '4', reward: 0 },
  ]);
  expect(traces).toMatchObject([
    { question: 'Q?', gold: '4', cut_off: true, hidden_reasoning: true, meta: { recorded: { reward: 0 } } },
  ]);
  expect(traces[0]?.messages?.slice(1)).toMatchObject([
    { reasoning: 'sum' },
    { tool_calls: [{ id: 'k', function: { name: 'add' } }] },
    { role: 'tool', tool_call_id: 'k', content: '4' },
    { tool_calls: [{ function: { name: 'code_interpreter', arguments: '{"code":"2+2"}' } }] },
    { role: 'tool', content: '4' },
    { content: 'It is' },
  ]);
});

describe('Anthropic', () => {
  const content = [
    { type: 'thinking', thinking: 'so', signature: '77' },
    { type: 'redacted_thinking', data: '88' },
    { type: 'text', text: '4' },
  ];
  const message = { type: 'message', role: 'assistant', content, stop_reason: 'max_tokens' };

  test("reads a batch's results, and names those that failed", async () => {
    const { traces, faults } = await readRows([
      { custom_id: 'a', result: { type: 'expired' } },
      { custom_id: 'b', result: { type: 'succeeded', message } },
    ]);
    expect(traces).toMatchObject([
      { id: 'b', cut_off: true, hidden_reasoning: true, messages: [{ reasoning: 'so', content: '4' }] },
    ]);
    expect(faults).toEqual(['1: the request "a" failed: expired']);
  });

  test("does not take a tool's result for a new question", async () => {
    const messages = [
      { role: 'user', content: 'Q?' },
      { role: 'assistant', content: [{ type: 'tool_use', id: 't', name: 'add', input: {} }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 't', content: '4' }] },
    ];
    const [trace] = (await readRows([{ request: { messages }, response: message }])).traces;
    expect([trace?.question, trace?.messages?.[2]]).toEqual(['Q?', { role: 'tool', content: '4', tool_call_id: 't' }]);
  });
});

describe('a batch', () => {
  test('names a failed request, even the first', async () => {
    const { traces, faults } = await readRows([
      { custom_id: 'a', response: null, error: { message: 'expired' } },
      batchLine('b'),
    ]);
    expect([traces.length, faults]).toEqual([1, ['1: the request "a" failed: expired']]);
  });

  test('in a folder takes its questions from the requests beside it', async () => {
    const folder = folderWith({
      'in.jsonl': toLines([request('a', 'A?'), request('b', 'B?')]),
      'out.jsonl': toLines([batchLine('b'), batchLine('a')]),
    });
    const { traces, faults } = await readPath(folder);
    expect([traces.map(({ question }) => question), faults]).toEqual([['B?', 'A?'], []]);
  });
});

describe('problems', () => {
  test('are joined by id, and misses are counted', async () => {
    const problems = await loadProblems(fileWith('p.csv', 'ID,Problem,Answer\na,A?,007\n'));
    const { traces, notes } = await readRows([batchLine('z'), batchLine('a')], { problems });
    expect(traces).toMatchObject([{ gold: null }, { problem_id: 'a', question: 'A?', gold: '007' }]);
    expect(notes).toEqual([expect.stringContaining('no problem was found for 1 of its traces; the first is "z"')]);
  });

  test.each([
    ['question,gold\nA?,1\n', 'p.csv:2: no column is known as the id'],
    ['id,gold\na,1\na,2\n', 'p.csv:3: two different problems have the id "a"'],
    ['id,gold\n', 'holds no problems'],
  ])('refuse %j', async (content, cause) => {
    await expect(loadProblems(fileWith('p.csv', content))).rejects.toThrow(cause);
  });
});
