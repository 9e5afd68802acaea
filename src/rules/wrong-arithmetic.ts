import { describeSlip } from '../claims/describe-slip.ts';
import type { BuiltInRule } from './rule.ts';

export const wrongArithmetic: BuiltInRule = {
  id: 'wrong-arithmetic',
  summary: 'A calculation is false when it is recomputed.',
  affects: 'valid',
  check: ({ links, work, tools }) =>
    links
      .filter((link) => link.status === 'wrong' && !tools?.copiedSlips.has(link.start))
      .map((link) => ({ severity: 'error', ...describeSlip(link, work.text) })),
};
