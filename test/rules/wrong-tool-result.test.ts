import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { calls, exchange, returns, says, user } from '../support/tools.ts';
import { findingsOf } from './judge.ts';

const asked = (name, given, result, reply) => exchange('Work out 6 and 10.', name, given, result, reply);

describe('flags', () => {
  test.each([
    ['a named operation', asked('add', { a: 6, b: 10 }, { solution: 17.2 }, 'It is 17.2.'), '16'],
    ['a copied equation, once', asked('add', { a: 6, b: 10 }, '17', '6 + 10 = 17'), '16'],
    ['a calculator', asked('calculator', { expression: '6 ** 2 + 10' }, '22', 'The answer is 22.'), '46'],
    ['an unknown tool', asked('blend', { left: 6, right: 10 }, '17', '6 + 10 = 17'), '16'],
    [
      'ReAct',
      { question: '6 * 10', text: 'Action: Calculator\nAction Input: 6 * 10\nObservation: 66\nFinal Answer: 66' },
      '60',
    ],
  ])('%s, and blames only the tool', (_, row, expected) => {
    expect(check(row)).toMatchObject({
      matches: true,
      valid: false,
      findings: [{ rule: 'wrong-tool-result', expected, message: expect.stringContaining('the tool is wrong') }],
    });
  });

  test('a wrong value that the next call builds on', () => {
    const messages = [
      user('What is (6 + 10) * 3?'),
      calls(['a', 'add', { a: 6, b: 10 }]),
      returns('a', '17'),
      calls(['b', 'multiply', { a: 17, b: 3 }]),
      returns('b', '51'),
      says('It is 51.'),
    ];
    expect(findingsOf('wrong-tool-result', { messages })).toMatchObject([{ found: '17', expected: '16' }]);
  });
});

describe('passes', () => {
  test.each([
    asked('add', { a: 6, b: 10 }, '16.0', 'It is 16.'),
    asked('divide', { a: 10, b: 6 }, '1.67', 'It is 1.67.'),
    asked('subtract', { x: 6, y: 10 }, '4', 'It is 4.'),
    exchange('What is sin 30?', 'sin', { x: 30 }, '0.5', 'It is 0.5.'),
  ])('a right result %#', (row) => expect(check(row)).toMatchObject({ valid: true, findings: [] }));

  test('a wrong result that the model puts right', () => {
    expect(check(asked('add', { a: 6, b: 10 }, '17', 'That looks wrong: 6 + 10 = 16')).findings).toEqual([]);
  });
});

describe('abstains', () => {
  test.each([
    asked('add', { item: 6, quantity: 10 }, '3', 'The cart holds 3 items.'),
    asked('calculator', { expression: '6 ^ 10' }, '12', 'It is 12.'),
  ])('from a tool that may do something else %#', (row) => expect(check(row).findings).toEqual([]));

  test("from the model's own slip beside a right tool", () => {
    const { findings } = check(asked('add', { a: 6, b: 10 }, '16', '6 * 10 = 16'));
    expect(findings.map(({ rule }) => rule)).toEqual(['wrong-arithmetic']);
  });
});
