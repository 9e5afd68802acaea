import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { findingsOf } from './judge.ts';

const question = 'A farm has 48 hens and buys 15 more each week.';
const warnings = (text) => findingsOf('unsourced-number', { question, text }).map(({ found }) => found);

test('flags an operand from nowhere, with a warning that fails nothing', () => {
  const result = check({ question, text: '48 + 51 = 99\n#### 99' });
  expect(result.findings).toMatchObject([
    { rule: 'unsourced-number', severity: 'warning', basis: 'clue', found: '51' },
  ]);
  expect(result).toMatchObject({ verdict: 'unchecked', first_error: null });
});

test.each(['48 + 15 = 63\n63 + 15 = 78\n#### 78', '15 * 52 = 780\n#### 780', '63 + 15 = 78\n#### 78'])(
  'passes %s',
  (text) => {
    expect(warnings(text)).toEqual([]);
  },
);

test.each(['A coop holds 51. 48 + 51 = 99\n#### 99', '48 + 51 = 99\n48 + 15 = 63\n#### 63'])(
  'abstains on %s',
  (text) => {
    expect(warnings(text)).toEqual([]);
  },
);
