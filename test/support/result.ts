import type { Finding, Outcome, Result } from '../../src/core/result.ts';

/** A faithful win, unless told otherwise. */
export function result(fields: Partial<Result> = {}): Result {
  return {
    version: 1,
    id: null,
    problem_id: null,
    model: null,
    meta: {},
    source: null,
    trace_hash: '0000000000000000',
    checker: { name: 'steps', version: '0.1.0', options: {} },
    answer: '42',
    gold: '42',
    correct: true,
    matches: true,
    valid: true,
    verdict: 'pass',
    outcome: 'faithful-win',
    first_error: null,
    findings: [],
    support: [],
    unchecked: null,
    incomplete: null,
    ...fields,
  };
}

export function resultWith(outcome: Outcome, fields: Partial<Result> = {}): Result {
  const isPass = outcome === 'faithful-win' || outcome === 'honest-miss';
  const verdict = isPass ? 'pass' : outcome.startsWith('unchecked') ? 'unchecked' : 'fail';
  return result({ outcome, verdict, correct: outcome.endsWith('win'), ...fields });
}

export function finding(fields: Partial<Finding> = {}): Finding {
  const place = { step: 0, span: { start: 0, end: 1 }, quote: '' };
  return { rule: 'wrong-arithmetic', severity: 'error', basis: 'proof', message: 'a slip', ...place, ...fields };
}
