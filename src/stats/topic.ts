import type { Result } from '../core/result.ts';

/** A section that a summary has only when some result gives it something to count. */
export interface Topic<Counts, Figures> {
  /** Called for every result. `problem` is its problem's key, as `Tally` takes it. */
  add(result: Result, problem: bigint): void;
  /** Plain data for another thread. Sums are whole numbers, so that the order of adding cannot change a figure. */
  counts(): Counts;
  addCounts(counts: Counts): void;
  figures(): Figures | null;
}
