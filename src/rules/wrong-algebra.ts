import { findAlgebraSlips } from '../claims/algebra/slips.ts';
import type { BuiltInRule } from './rule.ts';

export const wrongAlgebra: BuiltInRule = {
  id: 'wrong-algebra',
  summary: 'A step with unknowns is false when numbers are put in.',
  affects: 'valid',
  check: (reading) =>
    findAlgebraSlips(reading).map(({ withdrawn, ...slip }) =>
      withdrawn
        ? { ...slip, severity: 'warning', message: `${slip.message}; the trace corrects it or leaves it behind` }
        : { ...slip, severity: 'error' },
    ),
};
