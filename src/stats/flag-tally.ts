import { ClusteredRate, type Rate } from './rate.ts';
import { NO_PROBLEM } from './tally.ts';

const FLAG_BITS = 12n;
const FLAG_MASK = (1n << FLAG_BITS) - 1n;

/** Up to 12 facts about each trace, from which any rate follows with its problems taken together. 8 bytes a trace. */
export class FlagTally<Flag extends string> {
  readonly #names: readonly Flag[];
  #marks = new BigUint64Array(0);
  #size = 0;

  constructor(names: readonly Flag[]) {
    this.#names = names;
  }

  get size(): number {
    return this.#size;
  }

  add(problem: bigint, facts: Record<Flag, boolean>): void {
    const flags = this.#bitsOf(this.#names.filter((name) => facts[name]));
    this.addCounts(BigUint64Array.of((problem << FLAG_BITS) | flags));
  }

  counts(): BigUint64Array {
    return this.#marks.slice(0, this.#size);
  }

  addCounts(marks: BigUint64Array): void {
    if (this.#size + marks.length > this.#marks.length) {
      const larger = new BigUint64Array((this.#size + marks.length) * 2);
      larger.set(this.#marks);
      this.#marks = larger;
    }
    this.#marks.set(marks, this.#size);
    this.#size += marks.length;
  }

  /** The share of traces with `flag`, among those with every flag of `among`. */
  rate(flag: Flag, ...among: Flag[]): Rate {
    const [wanted, required] = [this.#bitsOf([flag]), this.#bitsOf(among)];
    const rate = new ClusteredRate();
    let [problem, count, total] = [NO_PROBLEM, 0, 0];
    for (const mark of this.#marks.subarray(0, this.#size).sort()) {
      if (mark >> FLAG_BITS !== problem || problem === NO_PROBLEM) {
        rate.addProblem(count, total);
        [problem, count, total] = [mark >> FLAG_BITS, 0, 0];
      }
      if ((mark & required) !== required) continue;
      total++;
      if (mark & wanted) count++;
    }
    rate.addProblem(count, total);
    return rate.rate();
  }

  count(flag: Flag, ...among: Flag[]): number {
    return this.rate(flag, ...among).count;
  }

  #bitsOf(flags: readonly Flag[]): bigint {
    return flags.reduce((bits, flag) => bits | (1n << BigInt(this.#names.indexOf(flag))), 0n) & FLAG_MASK;
  }
}
