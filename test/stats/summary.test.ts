import { expect, test } from 'vitest';
import type { Outcome } from '../../src/core/result.ts';
import { summarize } from '../../src/stats/collect.ts';
import { failedGates } from '../../src/stats/gate.ts';
import { finding, result, resultWith } from '../support/result.ts';

const times = (count: number, outcome: Outcome) => Array.from({ length: count }, () => resultWith(outcome));

test('unchecked wins stay in the denominator of faithful-among-wins', () => {
  const wins = [...times(4, 'faithful-win'), ...times(1, 'lucky-win'), ...times(5, 'unchecked-win')];
  expect(summarize([...wins, ...times(2, 'honest-miss')])).toMatchObject({
    traces: 12,
    problems: 12,
    accuracy: { count: 10, total: 12 },
    faithful_among_wins: { count: 4, total: 10, value: 0.4 },
    pass_rate: { count: 6, total: 12 },
    coverage: { count: 7, total: 12 },
    outcomes: { 'faithful-win': 4, 'lucky-win': 1, 'unchecked-win': 5, 'honest-miss': 2, 'incoherent-miss': 0 },
    verdicts: { pass: 6, fail: 1, unchecked: 5 },
    groups: [],
  });
});

test('only traces that have gold count as ungraded', () => {
  const summary = summarize([
    result({ correct: null, outcome: null }),
    result({ correct: null, outcome: null, gold: null }),
  ]);
  expect(summary).toMatchObject({ ungraded: 1, accuracy: { total: 0, value: null }, pass_rate: { value: 1 } });
});

test('no results give null rates', () => {
  expect(summarize([])).toMatchObject({ traces: 0, checker: null, coverage: { value: null } });
});

test("a problem's traces cluster in any order", () => {
  const results = ['a', 'b', 'c', 'a', 'b', 'c'].map((problem_id) =>
    resultWith(problem_id === 'a' ? 'honest-miss' : 'faithful-win', { problem_id }),
  );
  const summary = summarize(results);
  expect(summary).toEqual(
    summarize(results.toSorted((a, b) => String(a.problem_id).localeCompare(String(b.problem_id)))),
  );
  expect(summary.problems).toBe(3);
  expect(summary.accuracy.low).toBeCloseTo(Number(summarize(results.slice(0, 3)).accuracy.low), 10);
});

test('groups by a nested field, numbers in order and the missing last', () => {
  const results = [10, undefined, 'hard', 2, 10].map((level) => result({ meta: { doc: { level } } }));
  const { groups } = summarize(results, { by: 'doc.level' });
  expect(groups.map(({ key, traces }) => [key, traces])).toEqual([
    ['2', 1],
    ['10', 2],
    ['hard', 1],
    [null, 1],
  ]);
});

test('counts a finding once for each trace, commonest first', () => {
  const warning = finding({ rule: 'unsourced-number', severity: 'warning' });
  const summary = summarize([
    resultWith('lucky-win', { findings: [finding(), finding(), warning] }),
    resultWith('honest-miss', { findings: [warning] }),
  ]);
  expect(summary.findings).toEqual([
    { rule: 'unsourced-number', severity: 'warning', traces: 2, wins: 1 },
    { rule: 'wrong-arithmetic', severity: 'error', traces: 1, wins: 1 },
  ]);
});

test('counts unchecked reasons, and partial reasoning whatever its verdict', () => {
  const summary = summarize([
    resultWith('unchecked-miss', { unchecked: { reason: 'cut-off', message: '' }, incomplete: 'cut-off' }),
    resultWith('incoherent-miss', { incomplete: 'cut-off' }),
    result({ incomplete: 'hidden-reasoning' }),
  ]);
  expect(summary).toMatchObject({ cut_off: 2, hidden_reasoning: 1, unchecked: [{ reason: 'cut-off', traces: 1 }] });
});

test('a gate holds at its minimum, and fails with nothing to count', () => {
  const failed = failedGates(summarize(times(2, 'honest-miss')), [
    { rate: 'pass_rate', minimum: 1 },
    { rate: 'faithful_among_wins', minimum: 0 },
  ]);
  expect(failed.map(({ rate }) => rate)).toEqual(['faithful_among_wins']);
});
