import { type CheckOptions, checkTrace } from '../check/check-trace.ts';
import type { CheckerName, Result } from '../core/result.ts';
import type { Trace } from '../core/trace.ts';

/** All that an audit asks of a checker. It takes a batch, so that a slow one can work on many traces at once. */
export interface Checker {
  name: string;
  /** Its word comes with the row, so it has none on an edited trace. */
  isFixed?: boolean;
  /** One result for each trace, in order. */
  check(traces: readonly Trace[]): Promise<Result[]>;
}

export function builtInChecker(name: CheckerName, options: CheckOptions = {}): Checker {
  const settings = { ...options, checker: name };
  return { name, check: async (traces) => traces.map((trace) => checkTrace(trace, settings)) };
}

/** Pairs each item with the checker's result for its trace. */
export async function checkEach<Item extends { trace: Trace }>(
  checker: Checker,
  items: readonly Item[],
): Promise<(Item & { result: Result })[]> {
  const results = await checker.check(items.map(({ trace }) => trace));
  return items.map((item, index) => {
    const result = results[index];
    if (!result) throw new Error(`${checker.name} gave ${results.length} results for ${items.length} traces`);
    return { ...item, result };
  });
}
