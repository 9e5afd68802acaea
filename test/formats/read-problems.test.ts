import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listInputs } from '../../src/formats/inputs.ts';
import { readProblems } from '../../src/formats/read-problems.ts';
import { folderWith, SOUND, toLines } from '../support/program.ts';

async function read(content: string | object[], name = 'in.jsonl', map = {}) {
  const folder = folderWith({ [name]: typeof content === 'string' ? content : toLines(content) });
  const entries = await readProblems(listInputs([join(folder, name)])[0], { map });
  return entries.map(({ trace, skipped }) => trace ?? `${skipped?.line}: ${skipped?.cause}`);
}

const CHAT = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: '1 + 1' },
];

test.each([
  [
    { question: '1 + 1', answer: '1 + 1 = 2\n#### 2' },
    { text: '', answer: null, gold: '1 + 1 = 2\n#### 2' },
  ],
  [
    { problem: '1 + 1', solution: 'It is 2.', answer: '2', level: 1 },
    { text: '', gold: '2', meta: { level: 1 } },
  ],
  [
    { question: 'Which?', choices: ['4', '0'], answer: 0 },
    { question: 'Which?\n\nA) 4\nB) 0', gold: 'A' },
  ],
  [
    { prompt: CHAT, reward_model: { ground_truth: '2' } },
    { question: '1 + 1', messages: CHAT, gold: '2' },
  ],
  [{ messages: CHAT }, { question: '1 + 1', messages: CHAT }],
  [{ question: 'Who?', contexts: ['Ada built it.'] }, { sources: [{ text: 'Ada built it.' }] }],
  [
    {
      messages: [
        ...CHAT,
        { role: 'assistant', content: '' },
        { role: 'tool', content: '2' },
        { role: 'user', content: 'Thanks' },
      ],
    },
    { question: '1 + 1' },
  ],
  [SOUND, { steps: SOUND.steps, answer: '42' }],
])('reads %j', async (row, problem) => expect(await read([row])).toMatchObject([problem]));

test('reads a spreadsheet, and a column under any name', async () => {
  const problems = await read('id,text,answer\n7,"1, plus 1",2\n', 'in.csv', { question: 'text' });
  expect(problems).toMatchObject([{ problem_id: '7', question: '1, plus 1', gold: '2', text: '' }]);
});

test('names each bad row, and keeps the others', async () => {
  expect(await read('{"question": "a"}\n{"question": " "}\n{oops\n{"question": "b"}\n')).toMatchObject([
    { question: 'a' },
    '2: the problem has no "question"',
    expect.stringMatching(/^3: /),
    { question: 'b' },
  ]);
  expect(await read([{ task: 'a' }])).toEqual([expect.stringContaining('--map question=FIELD')]);
});
