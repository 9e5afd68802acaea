import { describeSlip } from '../claims/describe-slip.ts';
import { excused } from './excused.ts';
import type { BuiltInRule } from './rule.ts';

export const correctedSlip: BuiltInRule = {
  id: 'corrected-slip',
  summary: 'A calculation is false, but the trace corrects it or leaves it behind.',
  affects: 'valid',
  check: ({ links, work }) =>
    links.filter((link) => link.status === 'corrected').map((link) => excused(describeSlip(link, work.text))),
};
