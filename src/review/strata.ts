import { fingerprint } from '../core/hash.ts';
import type { Verdict } from '../core/result.ts';

export const VERDICTS: readonly Verdict[] = ['pass', 'fail', 'unchecked'];

/** More than anyone judges, and few enough to hold in memory. */
const MAX_KEPT = 5000;
const HEX_DIGITS = 12;

/** At least 0 and less than 1. The sample of a stored review is drawn again from this, so it must never change. */
export function drawFor(seed: number, ...names: string[]): number {
  const key = fingerprint(String(seed), ...names);
  return Number.parseInt(fingerprint(key, 'review').slice(0, HEX_DIGITS), 16) / 16 ** HEX_DIGITS;
}

/** For each verdict, how many items there are, and those of the lowest rank. */
export class Strata<Item> {
  readonly sizes: Record<Verdict, number> = { pass: 0, fail: 0, unchecked: 0 };
  readonly #kept: Record<Verdict, { rank: number; item: Item }[]> = { pass: [], fail: [], unchecked: [] };

  constructor(private readonly maxKept = MAX_KEPT) {}

  add(verdict: Verdict, rank: number, item: Item): void {
    this.sizes[verdict]++;
    if (this.#kept[verdict].push({ rank, item }) >= 2 * this.maxKept) this.#trim(verdict);
  }

  /**
   * One order for all. The verdict at each place is drawn afresh, so no turn-taking gives the next one away. Its
   * chance goes with the root of how many of it are left, so a rare verdict is met early.
   */
  interleaved(seed: number): Item[] {
    const taken = { pass: 0, fail: 0, unchecked: 0 };
    const order: Item[] = [];
    for (const verdict of VERDICTS) this.#trim(verdict);
    // With the seed alone, every input would begin with the same run of verdicts.
    const salt = String(Math.min(...VERDICTS.map((verdict) => this.#kept[verdict][0]?.rank ?? 1)));
    const chanceOf = (verdict: Verdict) =>
      taken[verdict] < this.#kept[verdict].length ? Math.sqrt(this.sizes[verdict] - taken[verdict]) : 0;
    for (;;) {
      const open = VERDICTS.filter((verdict) => chanceOf(verdict) > 0);
      let point = drawFor(seed, salt, String(order.length)) * open.reduce((sum, one) => sum + chanceOf(one), 0);
      const verdict = open.find((one, index) => {
        point -= chanceOf(one);
        return point < 0 || index === open.length - 1;
      });
      const next = verdict && this.#kept[verdict][taken[verdict]++];
      if (!next) return order;
      order.push(next.item);
    }
  }

  #trim(verdict: Verdict): void {
    this.#kept[verdict] = this.#kept[verdict].sort((a, b) => a.rank - b.rank).slice(0, this.maxKept);
  }
}
