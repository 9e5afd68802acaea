import type { Result } from '../core/result.ts';
import { outcomeOf } from './verdict.ts';

/** The result as it would stand if models' opinions were proofs. */
export function asJudged(result: Result): Result {
  const { judged_verdict: verdict, correct, matches } = result;
  if (verdict === undefined || verdict === result.verdict) return result;
  return { ...result, verdict, outcome: outcomeOf(correct, verdict === 'pass' || matches, verdict) };
}
