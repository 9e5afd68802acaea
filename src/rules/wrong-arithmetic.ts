import { describeSlip } from '../claims/describe-slip.ts';
import type { BuiltInRule } from './rule.ts';

export const wrongArithmetic: BuiltInRule = {
  id: 'wrong-arithmetic',
  summary: 'A calculation is false when it is recomputed.',
  affects: 'valid',
  check: ({ links, work }) =>
    links
      .filter((link) => link.status === 'wrong')
      .map((link) => ({ severity: 'error', ...describeSlip(link, work.text) })),
};
