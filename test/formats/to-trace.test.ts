import { describe, expect, test } from 'vitest';
import { toTrace } from '../../src/formats/to-trace.ts';

const chat = [
  { role: 'user', content: 'What is 1 + 1?' },
  { role: 'assistant', content: '2' },
  { role: 'user', content: 'What is 2 + 3?' },
  { role: 'assistant', content: '2 + 3 = 5' },
];

test('keeps unknown fields as meta, labels among them', () => {
  const trace = toTrace({ id: 7, text: '', label: { correct: true }, expect: 'pass', seed: 1 });
  expect(trace).toMatchObject({ id: '7', text: '', answer: null, gold: null, problem_id: null });
  expect(trace.meta).toEqual({ label: { correct: true }, expect: 'pass', seed: 1 });
});

test.each([
  [0, '0'],
  [-2.5, '-2.5'],
  [1.5e21, '1500000000000000000000'],
  [-1.25e-7, '-0.000000125'],
  [2n ** 64n, '18446744073709551616'],
  ['007', '007'],
  [['12'], '12'],
  [false, 'false'],
  [' ', null],
])('reads the gold %s as %s', (gold, text) => {
  expect(toTrace({ text: '', gold }).gold).toBe(text);
});

test.each([
  [{ gold: ['2', '2.0'] }, { gold: '2', other_golds: ['2.0'] }],
  [{ gold: "['2', '2.0']" }, { gold: '2', other_golds: ['2.0'] }],
  [{ gold: [1, 2] }, { gold: '1, 2' }],
  [{ gold: '[1, 2]' }, { gold: '[1, 2]' }],
  [{ gold: '[[1], [2]]' }, { gold: '[[1], [2]]' }],
  [
    { answer: ['1', '2'], gold: ['1', '2'] },
    { answer: '1, 2', gold: '1, 2' },
  ],
])('reads the lists in %j', (row, trace) => {
  expect(toTrace({ text: '', ...row })).toMatchObject(trace);
});

test('groups equal questions, whatever their white space', () => {
  const problemOf = (question: string) => toTrace({ text: '', question }).problem_id;
  expect(problemOf(' 23  +\n19')).toBe(problemOf('23 + 19'));
  expect(problemOf('23 + 18')).not.toBe(problemOf('23 + 19'));
  expect(toTrace({ text: '', question: '1', problem_id: 'p' }).problem_id).toBe('p');
});

test.each([
  [[], 'a row must be an object, not a list'],
  [{ output: 'x' }, 'it has "output". Name the work with --map text=FIELD'],
  [{ steps: '1 + 1 = 2' }, 'put free text in "text"'],
  [{ steps: ['a', 2] }, '"steps.1" must be a string, not a number'],
  [{ text: {} }, '"text" must be a string, not an object'],
  [{ text: '', gold: [[1], 2] }, '"gold.0" must be a string or a number, not a list'],
  [{ text: '', answer: Number.NaN }, '"answer" must be a finite number'],
  [{ text: '', cut_off: 'no' }, '"cut_off" must be true or false'],
  [{ messages: [{ content: 'x' }] }, '"messages.0" has no "role"'],
])('refuses %j', (row, cause) => {
  expect(() => toTrace(row)).toThrow(cause);
});

describe('messages', () => {
  test('take their question from the turn that the last reply answers', () => {
    expect(toTrace({ messages: [...chat, { role: 'user', content: 'Thanks' }] }).question).toBe('What is 2 + 3?');
  });

  test('keep thinking apart from the reply', () => {
    const parts = [{ type: 'thinking', thinking: 'hm' }, { type: 'image_url' }, { type: 'text', text: '5' }];
    const messages = [
      { role: 'assistant', content: parts },
      { role: 'assistant', content: null, reasoning_content: 'so' },
    ];
    expect(toTrace({ messages }).messages).toEqual([
      { role: 'assistant', content: '5', reasoning: 'hm' },
      { role: 'assistant', content: '', reasoning: 'so' },
    ]);
  });

  test('make a lone answer ambiguous until it is mapped', () => {
    const row = { messages: chat, answer: 5 };
    expect(() => toTrace(row)).toThrow('--map gold=answer or --map answer=answer');
    expect(toTrace(row, null, { gold: 'answer' })).toMatchObject({ answer: null, gold: '5' });
    expect(toTrace(row, null, { answer: 'answer' })).toMatchObject({ answer: '5', gold: null });
    expect(toTrace({ ...row, gold: 6 })).toMatchObject({ answer: '5', gold: '6' });
  });
});

describe('a field map', () => {
  test('follows dotted paths, and can swap fields', () => {
    const row = { doc: { problem: 'q' }, resps: ['work'], answer: 1, gold: 2 };
    const map = { question: 'doc.problem', text: 'resps.0', answer: 'gold', gold: 'answer' };
    expect(toTrace(row, null, map)).toMatchObject({ question: 'q', text: 'work', answer: '2', gold: '1' });
  });

  test('wins over work that has one of our names', () => {
    const trace = toTrace({ steps: 3, reply: 'work' }, null, { text: 'reply' });
    expect([trace.steps, trace.text]).toEqual([undefined, 'work']);
  });
});
