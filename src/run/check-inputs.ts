import { type CheckOptions, checkTrace } from '../check/check-trace.ts';
import type { Result } from '../core/result.ts';
import type { Trace } from '../core/trace.ts';
import type { Entry, SkippedRow } from '../formats/entry.ts';
import type { Input } from '../formats/inputs.ts';
import { type ReadOptions, readEntries } from '../formats/read.ts';

export interface CheckedTrace {
  trace: Trace;
  result: Result;
  skipped?: never;
}

export type CheckedEntry = CheckedTrace | { skipped: SkippedRow };

/** Reads and checks every input, in order, a batch at a time. */
export async function* checkInputs(
  inputs: readonly Input[],
  checkOptions: CheckOptions,
  readOptions: ReadOptions = {},
): AsyncGenerator<CheckedEntry[]> {
  for (const input of inputs) {
    for await (const entries of readEntries(input, readOptions)) {
      yield entries.map((entry) => checkEntry(entry, checkOptions));
    }
  }
}

function checkEntry(entry: Entry, options: CheckOptions): CheckedEntry {
  if (entry.skipped) return entry;
  const { trace } = entry;
  try {
    return { trace, result: checkTrace(trace, options) };
  } catch (cause) {
    // A user's rule can throw. Going on would hide that behind figures that look whole.
    const message = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`could not check row ${trace.source?.row} of ${trace.source?.file}: ${message}`, { cause });
  }
}
