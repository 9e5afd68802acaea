import { join } from 'node:path';
import { expect, test } from 'vitest';
import { concordOf } from '../../src/review/agreement.ts';
import { readRubric } from '../../src/review/read-review.ts';
import { DEFAULT_RUBRIC, isFaulty, soundAnswers } from '../../src/review/rubric.ts';
import { folderWith, ROOT } from '../support/program.ts';

test.each([
  ['yes', 'yes', false],
  ['yes', 'no', true],
  ['cannot tell', 'no', true],
  ['yes', 'cannot tell', null],
])('reaches: %s and valid: %s make faulty %s', (reaches, valid, faulty) => {
  expect(isFaulty(DEFAULT_RUBRIC, { reaches, valid })).toBe(faulty);
});

test('a rubric says which answers are faulty, and has no shortcut if a sound trace has several', () => {
  const rubric = readRubric(join(ROOT, 'examples/rubric.json'));
  expect(isFaulty(rubric, { slip: 'yes', method: 'right' })).toBe(true);
  expect(isFaulty(rubric, { slip: 'no', method: 'roundabout' })).toBe(false);
  expect([soundAnswers(rubric), soundAnswers(DEFAULT_RUBRIC)]).toEqual([null, { reaches: 'yes', valid: 'yes' }]);
});

const question = { id: 'q', text: 'Sound?', faulty: ['no'] };

test.each([
  [{ version: 2, questions: [question] }, '"version": it is from a later release'],
  [{ questions: [] }, 'which answers mean a fault'],
  [{ questions: [question, question] }, 'two have the same id'],
  [{ questions: [{ ...question, faulty: ['No'] }] }, '"questions.0.faulty": each must be one of'],
  [{ questions: [{ ...question, answers: ['no', 'cannot tell'] }] }, '"questions.0.answers"'],
  [{ questions: [{ ...question, id: 'constructor' }] }, 'reserved'],
  [{ questions: [{ ...question, choices: [] }] }, 'choices'],
])('the rubric %j is refused', (rubric, cause) => {
  const path = join(folderWith({ 'r.json': JSON.stringify(rubric) }), 'r.json');
  expect(() => readRubric(path)).toThrow(cause);
  expect(() => readRubric(path)).toThrow(path);
});

test('kappa takes away the agreement that chance gives', () => {
  const pairs = (count: number, a: string, b: string) => Array.from({ length: count }, (): [string, string] => [a, b]);
  // They agree on 0.7, and chance gives 0.5 × 0.6 + 0.5 × 0.4.
  const mixed = concordOf([
    ...pairs(20, 'y', 'y'),
    ...pairs(5, 'y', 'n'),
    ...pairs(10, 'n', 'y'),
    ...pairs(15, 'n', 'n'),
  ]);
  expect(mixed).toMatchObject({ agree: { count: 35, total: 50 }, kappa: 0.4 });
  expect(concordOf([...pairs(1, 'y', 'n'), ...pairs(1, 'n', 'y')]).kappa).toBe(-1);
  expect([concordOf(pairs(3, 'y', 'y')).kappa, concordOf([]).kappa]).toEqual([null, null]);
});
