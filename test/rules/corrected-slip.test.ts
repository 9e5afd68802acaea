import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';

const question = 'What is 17 * 6?';
const rulesOf = (text) => check({ question, text }).findings.map(({ rule }) => rule);
const MUSING = 'Wait, I should read the problem once more and be sure of what it asks. '.repeat(25);

describe('flags, and lets the trace pass', () => {
  test.each([
    '17 * 6 = 112. Sorry, that is wrong: 17 * 6 = 102.\n#### 102',
    '17 * 6 = 112 for Mr. Yu. Sorry, 112 should be 102.\n#### 102',
    'p = 17 * 6 = 112. Oops, 102.\nThen p + 0 = 102 + 0 = 102.\n#### 102',
    '17 * 6 = 112. Oops, I mean 102.\n#### 102',
    '17 * 6 = 112.\nLet me do it again, with care.\n17 * 6 = 102.\n#### 102',
    '<think>17 * 6 = 112. Another way: 10 * 6 = 60, 7 * 6 = 42 and 60 + 42 = 102.</think>\\boxed{102}',
    `17 + 6 = 25. ${MUSING} 17 * 6 = 102.\n\\boxed{102}`,
  ])('%#', (text) => {
    expect(check({ question, text })).toMatchObject({
      verdict: 'pass',
      findings: [{ rule: 'corrected-slip', severity: 'warning' }],
    });
  });
});

describe('excuses nothing', () => {
  test.each([
    '17 * 6 = 112. Wait, let me double-check. Yes.\n#### 112',
    '17 * 6 = 112. That may be a mistake.\n#### 112',
    '<think>17 * 6 = 112.</think>\\boxed{112}',
    '17 + 6 = 25.\n17 * 6 = 102.\n#### 102',
    '<think>17 * 6 = 102.</think>So 17 * 6 = 112, \\boxed{102}',
  ])('%s', (text) => {
    expect(rulesOf(text)).toEqual(['wrong-arithmetic']);
  });
});

test('abstains on a guess that is only asked about', () => {
  expect(rulesOf('17 * 6 = 112? No, 17 * 6 = 102.\n#### 102')).toEqual([]);
});
