import { ClusteredRate, type Rate } from '../stats/rate.ts';

/** Several rates over one stream of traces, whose problems may come in any order. It keeps counts, never traces. */
export class ProblemRates<Name extends string> {
  /** For each problem, each rate's count and then its total. */
  #problems = new Map<string | number, number[]>();

  constructor(private readonly names: readonly Name[]) {}

  /** A trace is left out of a rate for which it has null. With no problem id, it is a problem of its own. */
  add(problemId: string | null, hits: Record<Name, boolean | null>): void {
    const key = problemId ?? this.#problems.size;
    const counts = this.#problems.get(key) ?? new Array<number>(2 * this.names.length).fill(0);
    this.#problems.set(key, counts);
    for (const [index, name] of this.names.entries()) {
      counts[2 * index] = (counts[2 * index] ?? 0) + Number(hits[name] === true);
      counts[2 * index + 1] = (counts[2 * index + 1] ?? 0) + Number(hits[name] !== null);
    }
  }

  rates(): Record<Name, Rate> {
    const entries = this.names.map((name, index) => {
      const rate = new ClusteredRate();
      for (const counts of this.#problems.values()) rate.addProblem(counts[2 * index] ?? 0, counts[2 * index + 1] ?? 0);
      return [name, rate.rate()];
    });
    return Object.fromEntries(entries);
  }
}
