import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { findingsOf } from './judge.ts';

const PENS = 'Pens cost $3 each. Mia buys 14. What does she pay?';
const OPTIONS = '\n(A) 18\n(B) 42\n(C) 78';

describe('flags', () => {
  test.each([
    [PENS, '14 + 3 = 17.\n#### 42', '17'],
    ['A box holds 7 rows of 12. How many in all?\n(A) 42\n(B) 84', '7 * 12 = 84.\nThe answer is (A) 42.', '84'],
    [PENS, '14 + 3 = 17, so 42.\n#### 42', '17'],
    [PENS, '14 + 3 = 17. So she pays $42.', '17'],
    [PENS, 'The answer is 42.\n14 + 3 = 17', '17'],
    [PENS, '<think>14 + 3 = 17, so 17.</think>She pays \\boxed{42}.', '17'],
    ['Solve 2x + 6 = 14.', '2x = 8\nx = 4\n\\boxed{9}', '4'],
    [
      `What is 60 less 16?${OPTIONS}`,
      'The options are 18, 42 and 78. 60 - 16 = 44. The closest is B.\nAnswer: B',
      '44',
    ],
  ])('%s %s', (question, text, expected) => {
    expect(findingsOf('unsupported-answer', { question, text })).toMatchObject([{ severity: 'error', expected }]);
  });

  test('as a fault of the last step', () => {
    expect(check({ question: PENS, steps: ['14 + 3 = 17', 'That settles it.'], answer: 42 })).toMatchObject({
      matches: false,
      valid: true,
      first_error: 1,
    });
  });
});

describe('passes', () => {
  test.each([
    [PENS, '14 * 3 = 42, for all 14 pens.\n#### 42'],
    [PENS, 'She pays 14 × 3.\n#### 42'],
    ['Share $100 among 3.', '100 / 3 = 33.3333\n#### 33.33'],
    ['What percent of 25 is 10?', '10 / 25 = 0.4\n#### 40%'],
    ['How many minutes are 3 shifts of 2 hours?', '3 * 2 = 6 hours\n#### 360'],
    ['Share 17 among 5. How many are left?', '17 / 5 = 3\n#### 2'],
    ['He earns 30 and spends 45. What is his loss?', '30 - 45 = -15\n#### 15'],
    ['Which is more, 6 × 7 or 5 × 8?', '6 * 7 = 42 and 5 * 8 = 40.\n#### 42'],
    ['17 * 6', '7 * 6 = 42, write 2 and carry 4.\n1 * 6 + 4 = 10\n#### 102'],
    ['Solve 3x + 5 = 26.', '3x = 26 - 5\n3x = 21\n\\boxed{7}'],
  ])('%s %s', (question, text) => {
    expect(check({ question, text })).toMatchObject({ verdict: 'pass', findings: [] });
  });
});

describe('abstains', () => {
  test.each([
    ['Mia has $50 and buys 14 pens at $3. What is left?', '14 * 3 = 42, which leaves her 8.\n#### 8'],
    [PENS, '14 + 3 = 17, and then $\\int_0^{17} f = g(2)$.\n\\boxed{42}'],
    [PENS, 'It could be 42. And 14 + 3 = 17.\n#### 42'],
    [`Estimate 60 less 16.${OPTIONS}`, '60 - 16 = 44. The closest is B.\nAnswer: B'],
    ['Two 3-sided dice are thrown.', '(1/3)(1/3) = 1/9, and there are 5 ways.\n\\boxed{5/9}'],
    [PENS, '14 + 3 = 17.\nThe answer is blue.'],
  ])('%s %s', (question, text) => {
    expect(check({ question, text })).toMatchObject({ verdict: 'unchecked', findings: [] });
  });
});
