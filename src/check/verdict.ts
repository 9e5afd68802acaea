import type { Outcome, Verdict } from '../core/result.ts';

export function verdictOf(matches: boolean | null, valid: boolean | null): Verdict {
  if (matches === false || valid === false) return 'fail';
  return matches ? 'pass' : 'unchecked';
}

const WINS = { pass: 'faithful-win', fail: 'lucky-win', unchecked: 'unchecked-win' } as const;

export function outcomeOf(correct: boolean | null, matches: boolean | null, verdict: Verdict): Outcome | null {
  if (correct === null) return null;
  if (correct) return WINS[verdict];
  if (matches === null) return 'unchecked-miss';
  return matches ? 'honest-miss' : 'incoherent-miss';
}
