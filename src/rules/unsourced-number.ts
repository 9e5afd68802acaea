import { isSmallCount } from '../claims/origin.ts';
import { quote } from '../claims/quote.ts';
import type { BuiltInRule } from './rule.ts';

/** Formulas and everyday facts bring these in all the time. */
const FAMILIAR = new Set([12, 24, 30, 52, 60, 90, 100, 180, 360, 365, 1000, 0.5, 3.14]);

export const unsourcedNumber: BuiltInRule = {
  id: 'unsourced-number',
  summary: 'The answer rests on a number that comes from neither the question nor an earlier step.',
  affects: 'matches',
  check({ arrival, problem, work }) {
    if (!arrival || !problem) return [];
    return arrival.lineage
      .filter(({ kind, key }) => kind === 'unsourced' && !FAMILIAR.has(key) && !isSmallCount(key))
      .map(({ span }) => {
        const found = quote(work.text, span);
        return {
          severity: 'warning',
          message: `${found} comes from neither the question nor an earlier step`,
          span,
          found,
        };
      });
  },
};
