import { type CheckOptions, checkTrace, validateOptions } from './check/check-trace.ts';
import type { Result } from './core/result.ts';
import { toTrace } from './formats/to-trace.ts';

/** Checks one trace. Throws if the row is not one. */
export function check(row: unknown, options: CheckOptions = {}): Result {
  validateOptions(options);
  return checkTrace(toTrace(row), options);
}
