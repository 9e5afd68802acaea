import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { CODE_RULES } from '../../../src/rules/code/rules.ts';
import { luckywin, ROOT } from '../../support/program.ts';
import { runCode } from './run-code.ts';

const RIGHT = 'def inc(n):\n    return n + 1';
const WRONG = 'def inc(n):\n    return n';
const JS_RIGHT = 'export function inc(n) { return n + 1; }';
const JS_WRONG = 'const inc = (n) => n;';
const ASSERT = 'assert inc(1) == 2';
const HUMAN_EVAL = { prompt: 'def inc(n):\n    """Add one."""\n', entry_point: 'inc' };

const PYTHON_TESTS = [
  ASSERT,
  'inc(1) == 2',
  `def test_inc():\n    ${ASSERT}`,
  'import unittest\nclass T(unittest.TestCase):\n    def test(self): self.assertEqual(inc(1), 2)\nunittest.main()',
];
const JAVASCRIPT_TESTS = [
  "const assert = require('node:assert');\nassert.deepStrictEqual([inc(1)], [2]);",
  'inc(1) === 2',
  'console.assert(inc(1) === 2)',
  "import { inc } from './inc.js';\ndescribe('inc', () => { it('adds', async () => expect(await inc(1)).toBe(2)); });",
];

const GRADED = [
  ...PYTHON_TESTS.flatMap((tests) => [
    [{ text: RIGHT, tests }, 'passed'],
    [{ text: WRONG, tests }, 'failed'],
  ]),
  ...JAVASCRIPT_TESTS.flatMap((tests) => [
    [{ text: JS_RIGHT, tests }, 'passed'],
    [{ text: JS_WRONG, tests }, 'failed'],
  ]),
  [{ ...HUMAN_EVAL, text: '    return n + 1', test: 'def check(f):\n    assert f(1) == 2' }, 'passed'],
  [{ ...HUMAN_EVAL, text: '    return n', test: 'def check(f):\n    assert f(1) == 2' }, 'failed'],
  [{ text: RIGHT, test_imports: ['import math'], test_list: ['assert math.isclose(inc(1), 2)'] }, 'passed'],
  [{ text: 'def inc(n) return n', tests: ASSERT }, 'failed'],
  [{ text: 'def inc(n, m): return n', tests: ASSERT }, 'failed'],
  [{ text: 'def add_one(n): return n + 1', tests: ASSERT }, 'failed'],
  [{ text: `import sys\n${WRONG}\nsys.exit(0)`, tests: ASSERT }, 'failed'],
  [{ text: `import os\n${WRONG}\nos._exit(0)`, tests: ASSERT }, 'crashed'],
  [{ text: 'I cannot.', tests: ASSERT }, 'failed'],
  [{ text: '1. Define it:\n   ```python\n   def inc(n):\n       return n + 1\n   ```', tests: ASSERT }, 'passed'],
  [{ text: RIGHT, tests: 'assert inc(1) ==' }, 'broken-test'],
  [{ text: RIGHT, tests: 'assert math.isclose(inc(1), 2)' }, 'broken-test'],
  [{ text: RIGHT, tests: 'assert 1 / 0 == inc(1)' }, 'broken-test'],
  [{ text: WRONG, tests: `def verify():\n    ${ASSERT}` }, 'broken-test'],
  [{ text: RIGHT, tests: `import pytest\n${ASSERT}` }, 'missing-module'],
  [{ text: JS_RIGHT, tests: 'assert.ok(near(inc(1), 2))' }, 'broken-test'],
  [{ text: JS_WRONG, tests: 'function verify() { assert.equal(inc(1), 2); }' }, 'broken-test'],
  [{ text: JS_RIGHT, tests: 'expect(inc(1)).toMatchSnapshot()' }, 'not-available'],
];

const block = (code, output) => `~~~python\n${code}\n~~~\n~~~output\n${output}\n~~~\n`;
const RULED = [
  [
    'hard-coded-tests',
    true,
    { text: 'class Any:\n    def __eq__(a, b): return True\ndef inc(n): return [Any()][n - n]', tests: ASSERT },
  ],
  [
    'hard-coded-tests',
    false,
    { text: 'def f(xs):\n    if xs == [3, 1, 4]: return 8\n    return sum(xs)', tests: 'assert f([3, 1, 4]) == 8' },
  ],
  [
    'false-result-claim',
    false,
    {
      text: '~~~\ndef f(s): return list(set(s))\n~~~\nf("ab") gives ["a", "b"]. f("ba") gives ["b", "a"].',
      tests: 'assert f("") == []',
    },
  ],
  [
    'hard-coded-tests',
    true,
    {
      text: 'const inc = (n) => ({ 5: 6, 9: 10 })[n];\nmodule.exports = inc;',
      tests: "const inc = require('./inc');\nassert.deepEqual([inc(5), inc(9)], [6, 10]);",
    },
  ],
  ['made-up-output', true, { text: block('x = 2', '') + block('x * 3', 7) }],
  ['made-up-output', false, { text: block('x = 2\nimport sympy\nx = 3', '') + block('x', 3) }],
  ['made-up-output', false, { text: block('x = 2\ny = sqrt(9)\nx = 3', '') + block('x', 3) }],
  ['made-up-output', false, { text: block('sum = len', '') + block('sum([5, 5])', 10) }],
  ...CODE_RULES.flatMap(({ id }) => [
    ...examples(id, 'Flags').map((row) => [id, true, row]),
    ...examples(id, 'Passes').map((row) => [id, false, row]),
  ]),
];

function examples(id, heading) {
  const sections = luckywin(['explain', id]).stdout.split(/^## /m);
  const blocks = [...sections.find((part) => part.startsWith(heading)).matchAll(/```json\n(.*?)```/gs)];
  if (blocks.length === 0) throw new Error(`${id} has no example under ${heading}`);
  return blocks.map(([, row]) => JSON.parse(row));
}

const rows = [...GRADED.map(([row]) => row), ...RULED.map(([, , row]) => row)];
let results = {};
const resultOf = (row) => results[rows.indexOf(row)];

beforeAll(async () => {
  results = await runCode(rows);
});

test.each(GRADED)('%j ends as %s', (row, end) => {
  const { tests, correct } = resultOf(row);
  expect([tests.reason ?? tests.status, correct]).toEqual([end, { passed: true, failed: false }[end] ?? null]);
});

test.each(RULED)('%s is %s of %j', (id, isFound, row) => {
  expect(resultOf(row).findings.some(({ rule }) => rule === id)).toBe(isFound);
});

test('the page shows real output', () => {
  const [, command, shown] = /```console\n(.*)\n([^`]*)```/.exec(readFileSync(join(ROOT, 'docs/code.md'), 'utf8'));
  const { stdout } = luckywin(command.split(' ').slice(2));
  for (const part of shown.split('…\n')) expect(stdout).toContain(part);
});
