import { expect, test } from 'vitest';
import { findingsOf } from './judge.ts';

const question = 'What is 17 * 6?';
const severities = (thinking, reply) =>
  findingsOf('contradicted-thinking', { question, text: `<think>${thinking}</think>${reply}` }).map(
    ({ severity }) => severity,
  );

test('flags a reply that drops the answer of its thinking', () => {
  expect(severities('I recall it. So the answer is 108.', '\\boxed{102}')).toEqual(['error']);
});

test('only warns when the reply works its own answer out', () => {
  expect(severities('I recall it. So the answer is 108.', '17 * 6 = 102, so \\boxed{102}')).toEqual(['warning']);
});

test.each([
  ['So the answer is 102.', '\\boxed{102}'],
  ['So the answer is 1/2.', '\\boxed{0.5}'],
  ['17 / 6 = 2.8333. The answer is 2.8333.', '\\boxed{2.83}'],
])('passes %s %s', (thinking, reply) => {
  expect(severities(thinking, reply)).toEqual([]);
});

test.each(['Maybe the answer is 108.', 'The answer is 108. Wait, it is less than that.', 'It must be near 108.'])(
  'abstains on %s',
  (thinking) => {
    expect(severities(thinking, '\\boxed{102}')).toEqual([]);
  },
);
