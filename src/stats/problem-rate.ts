import { fingerprint } from '../core/hash.ts';
import { IntTable } from './int-table.ts';
import { KeyIndex } from './key-index.ts';
import { ClusteredRate, type Rate } from './rate.ts';

/** A rate over items that come in any order, with an interval that takes each problem's items together. */
export class ProblemRate {
  #problems = new KeyIndex();
  #counts = new IntTable(['count', 'total']);
  #alone = { count: 0, total: 0 };

  /** An item with no problem is a problem of its own. */
  add(problem: string | null, counts: boolean): void {
    if (problem === null) {
      this.#alone.count += Number(counts);
      this.#alone.total++;
      return;
    }
    const row = this.#problems.numberOf(fingerprint(problem));
    this.#counts.add(row, 'count', Number(counts));
    this.#counts.add(row, 'total', 1);
  }

  rate(): Rate {
    const rate = new ClusteredRate();
    for (const [count, total] of this.byProblem()) rate.addProblem(count, total);
    return rate.rate();
  }

  *byProblem(): Generator<[count: number, total: number]> {
    for (let row = 1; row <= this.#problems.size; row++) {
      yield [this.#counts.get(row, 'count'), this.#counts.get(row, 'total')];
    }
    for (let item = 0; item < this.#alone.total; item++) yield [Number(item < this.#alone.count), 1];
  }
}
