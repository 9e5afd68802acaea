import { isFromNowhere } from '../claims/origin.ts';
import { quote } from '../claims/quote.ts';
import type { BuiltInRule } from './rule.ts';

export const unsourcedNumber: BuiltInRule = {
  id: 'unsourced-number',
  summary: 'The answer rests on a number that comes from neither the question nor an earlier step.',
  affects: 'matches',
  check({ arrival, problem, work }) {
    if (!arrival || !problem) return [];
    return arrival.lineage.filter(isFromNowhere).map(({ span }) => {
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
