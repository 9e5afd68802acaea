import type { Result } from '../core/result.ts';
import { isFields } from '../formats/fields.ts';

export type Difference = Pick<Result, 'id' | 'source' | 'answer' | 'gold' | 'correct'>;

/** A score that a log recorded for its traces, beside our grading of the same traces. */
export interface RecordedScore {
  name: string;
  traces: number;
  sum: number;
  /** Every value is 1 for right, and 0 or -1 for wrong. A shaped reward is not, and is compared with nothing. */
  binary: boolean;
  /** Traces that the log scored 1. */
  wins: number;
  /** Of the scored traces, those that we could grade, and those that we graded right. */
  graded: number;
  our_wins: number;
  differ: number;
  /** The first of those that differ. */
  differences: Difference[];
}

const MAX_DIFFERENCES = 1000;

/** Multiples of a power of two add up exactly, so a sum does not depend on where the batches were cut. */
const GRID = 2 ** 20;

/** The scores in some results' `meta.recorded`. */
export function recordedScoresOf(results: readonly Result[]): RecordedScore[] {
  const scores = new RecordedScores();
  for (const { meta, id, source, answer, gold, correct } of results) {
    if (!isFields(meta.recorded)) continue;
    for (const [name, value] of Object.entries(meta.recorded)) {
      if (typeof value !== 'number') continue;
      const differs = correct !== null && correct !== (value === 1);
      const counts = {
        traces: 1,
        sum: Math.round(value * GRID) / GRID,
        wins: Number(value === 1),
        graded: Number(correct !== null),
      };
      const differences = differs ? [{ id, source, answer, gold, correct }] : [];
      const binary = value === 0 || Math.abs(value) === 1;
      scores.add([{ name, ...counts, binary, our_wins: Number(correct), differ: differences.length, differences }]);
    }
  }
  return scores.list();
}

/** Adds up the scores of a run's batches. */
export class RecordedScores {
  readonly #byName = new Map<string, RecordedScore>();

  add(scores: readonly RecordedScore[]): void {
    for (const score of scores) {
      const total = this.#byName.get(score.name);
      if (!total) {
        this.#byName.set(score.name, score);
        continue;
      }
      for (const count of ['traces', 'sum', 'wins', 'graded', 'our_wins', 'differ'] as const)
        total[count] += score[count];
      total.binary &&= score.binary;
      total.differences.push(...score.differences.slice(0, MAX_DIFFERENCES - total.differences.length));
    }
  }

  list(): RecordedScore[] {
    return [...this.#byName.values()].map((score) => (score.binary ? score : { ...score, differ: 0, differences: [] }));
  }
}
