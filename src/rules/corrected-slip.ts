import { describeSlip } from '../claims/describe-slip.ts';
import type { BuiltInRule } from './rule.ts';

export const correctedSlip: BuiltInRule = {
  id: 'corrected-slip',
  summary: 'A calculation is false, but the trace corrects it or leaves it behind.',
  affects: 'valid',
  check: ({ links, work }) =>
    links
      .filter((link) => link.status === 'corrected')
      .map((link) => describeSlip(link, work.text))
      .map((slip) => ({
        ...slip,
        severity: 'warning',
        message: `${slip.message}; the trace corrects it or leaves it behind`,
      })),
};
