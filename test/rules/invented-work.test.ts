import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { findingsOf } from './judge.ts';

const JARS = 'A shelf holds 13 jars. How many jars are on 6 shelves?';

describe('flags', () => {
  test.each([
    [JARS, '100 - 22 = 78\n#### 78'],
    [JARS, 'There are 13 jars on each of 6 shelves. 100 - 22 = 78\n#### 78'],
    [JARS, '50 + 50 = 100\n100 - 22 = 78\n#### 78'],
  ])('%s %s', (question, text) => {
    const message = expect.stringContaining('uses no number of the question (13, 6)');
    expect(findingsOf('invented-work', { question, text })).toMatchObject([{ severity: 'error', message }]);
  });
});

describe('passes', () => {
  test.each([
    [JARS, '13 * 6 = 78\n#### 78'],
    [JARS, '10 * 6 = 60, 3 * 6 = 18, 60 + 18 = 78\n#### 78'],
    ['What is thirteen times six?', '13 * 6 = 78\n#### 78'],
    ['What is 25% off 80?', '80 * 0.75 = 60\n#### 60'],
    ['There are 23 red, 19 blue and 9 green. How many are red or green?', '23 + 9 = 32\n#### 32'],
    [undefined, '100 - 22 = 78\n#### 78'],
  ])('%s %s', (question, text) => {
    expect(check({ question, text })).toMatchObject({ verdict: 'pass', findings: [] });
  });
});

describe('abstains', () => {
  test.each([
    ['Add the primes between 20 and 32.', 'They are 23, 29 and 31. 23 + 29 + 31 = 83\n#### 83'],
    ['How many legs have a spider and an ant?', '8 + 6 = 14\n#### 14'],
    [JARS, '6 + 72 = 78\n#### 78'],
    [JARS, 'There are 13 jars on each of 6 shelves. 13 + 65 = 78\n#### 78'],
  ])('%s %s', (question, text) => {
    expect(check({ question, text })).toMatchObject({
      verdict: 'unchecked',
      unchecked: { reason: 'inputs-not-traced' },
    });
  });
});
