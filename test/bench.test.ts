import { expect, test } from 'vitest';
import { deriveLines } from '../bench/derive.mjs';
import { check } from '../src/index.ts';
import { LUCKY } from './support/program.ts';

test("the benchmark's derived rows all differ, and keep the outcomes of their originals", () => {
  const question = 'On Monday, Janet has 3 bags of 4 pears. How many pears has Janet?';
  const originals = [LUCKY, { question, text: '<think>Janet has 3 * 4 = 12.</think> The answer is 12.', gold: '12' }];
  const lines = deriveLines(originals);
  const rows = Array.from({ length: 200 }, () => JSON.parse(lines.next().value));
  expect(new Set(rows.map((row) => row.question)).size).toBe(200);
  expect(new Set(rows.map((row) => String(row.steps ?? row.text))).size).toBe(200);
  expect(rows[1].question).toMatch(/On Monday, (?!Janet)(\w+) has 3 bags .* has \1\?/);
  expect(rows.map((row) => check(row).outcome)).toEqual(rows.map((_, at) => (at % 2 ? 'faithful-win' : 'lucky-win')));
});
