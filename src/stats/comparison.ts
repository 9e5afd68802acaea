import type { Result } from '../core/result.ts';
import type { Source } from '../core/trace.ts';
import { type Change, direction, PairedRate, type Share } from './change.ts';
import { IntTable } from './int-table.ts';
import { RATE_NAMES, type RateName } from './tally.ts';
import { TextStore } from './text-store.ts';

export type Side = 'a' | 'b';

/** What a comparison needs to know of one trace. */
export type Attempt = Pick<Result, 'problem_id' | 'gold' | 'correct' | 'verdict' | 'source'>;

export function attemptOf({ problem_id, gold, correct, verdict, source }: Result): Attempt {
  return { problem_id, gold, correct, verdict, source };
}

export const COUNTS = ['traces', 'graded', 'wins', 'faithful_wins', 'lucky_wins', 'passes', 'fails'] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

/** One problem in one run. `source` is where its first trace was read. */
export type Standing = Counts & { source: Source | null };

export interface MovedProblem extends Record<Side, Standing> {
  version: 1;
  problem_id: string;
  rose: RateName[];
  fell: RateName[];
}

export function isLuckier({ a, b }: MovedProblem): boolean {
  return b.lucky_wins * a.traces > a.lucky_wins * b.traces;
}

export interface SideFigures {
  /** Over the problems that both runs have. */
  paired: Counts;
  /** The problems that the other run lacks, and their traces together with those that name no problem. */
  unpaired_problems: number;
  unpaired_traces: number;
}

export interface PairedFigures extends Record<RateName, Change>, Record<Side, SideFigures> {
  problems: number;
  /** Paired problems whose gold is written differently in the two runs. */
  gold_differs: number;
}

export interface RunFigures extends SideFigures {
  input: string;
  checkers: string[];
  skipped: number;
}

export interface Comparison extends PairedFigures {
  version: 1;
  a: RunFigures;
  b: RunFigures;
}

const SHARES: Record<RateName, (counts: Counts) => Share> = {
  accuracy: ({ wins, graded }) => ({ count: wins, total: graded }),
  faithful_among_wins: ({ faithful_wins, wins }) => ({ count: faithful_wins, total: wins }),
  pass_rate: ({ passes, traces }) => ({ count: passes, total: traces }),
  coverage: ({ passes, fails, traces }) => ({ count: passes + fails, total: traces }),
};

const COLUMNS = [...COUNTS, 'gold', 'file', 'row'] as const;

/** Pairs two runs by problem. Traces may come in any order. Row 0 gathers those that name no problem. */
export class Pairing {
  #problems = new TextStore();
  #texts = new TextStore();
  #sides = { a: new IntTable(COLUMNS), b: new IntTable(COLUMNS) };

  add(side: Side, { problem_id, gold, correct, verdict, source }: Attempt): void {
    const table = this.#sides[side];
    const row = this.#problems.numberOf(problem_id);
    if (source && table.get(row, 'traces') === 0) {
      table.set(row, 'file', this.#texts.numberOf(source.file));
      table.set(row, 'row', source.row);
    }
    if (table.get(row, 'gold') === 0) table.set(row, 'gold', this.#texts.numberOf(gold));
    table.add(row, 'traces', 1);
    if (correct !== null) table.add(row, 'graded', 1);
    if (correct) table.add(row, 'wins', 1);
    if (verdict === 'unchecked') return;
    table.add(row, verdict === 'pass' ? 'passes' : 'fails', 1);
    if (correct) table.add(row, verdict === 'pass' ? 'faithful_wins' : 'lucky_wins', 1);
  }

  figures(): PairedFigures {
    const rates = RATE_NAMES.map((name) => ({ name, rate: new PairedRate() }));
    let problems = 0;
    let goldDiffers = 0;
    for (const row of this.#pairedRows()) {
      problems++;
      const [a, b] = [this.#counts('a', row), this.#counts('b', row)];
      for (const { name, rate } of rates) rate.addProblem(SHARES[name](a), SHARES[name](b));
      const [goldA, goldB] = [this.#sides.a.get(row, 'gold'), this.#sides.b.get(row, 'gold')];
      if (goldA && goldB && goldA !== goldB) goldDiffers++;
    }
    const changes = Object.fromEntries(rates.map(({ name, rate }) => [name, rate.change()]));
    const sides = { a: this.#sideFigures('a'), b: this.#sideFigures('b') };
    return { problems, gold_differs: goldDiffers, ...sides, ...(changes as Record<RateName, Change>) };
  }

  /** The problems in which some rate differs, in the order in which they first appeared. */
  *moved(): Generator<MovedProblem> {
    for (const row of this.#pairedRows()) {
      const [a, b] = [this.#counts('a', row), this.#counts('b', row)];
      const going = (way: number) => RATE_NAMES.filter((name) => direction(SHARES[name](a), SHARES[name](b)) === way);
      const [rose, fell] = [going(1), going(-1)];
      if (rose.length + fell.length === 0) continue;
      const sides = { a: { ...a, source: this.#source('a', row) }, b: { ...b, source: this.#source('b', row) } };
      yield { version: 1, problem_id: this.#problems.textOf(row) ?? '', rose, fell, ...sides };
    }
  }

  *#pairedRows(): Generator<number> {
    for (let row = 1; row <= this.#problems.size; row++) if (this.#isPaired(row)) yield row;
  }

  #isPaired(row: number): boolean {
    return row > 0 && this.#sides.a.get(row, 'traces') > 0 && this.#sides.b.get(row, 'traces') > 0;
  }

  #sideFigures(side: Side): SideFigures {
    const table = this.#sides[side];
    const figures = { paired: countsFrom(() => 0), unpaired_problems: 0, unpaired_traces: 0 };
    for (let row = 0; row <= this.#problems.size; row++) {
      if (this.#isPaired(row)) {
        for (const name of COUNTS) figures.paired[name] += table.get(row, name);
      } else if (table.get(row, 'traces') > 0) {
        figures.unpaired_traces += table.get(row, 'traces');
        if (row > 0) figures.unpaired_problems++;
      }
    }
    return figures;
  }

  #counts(side: Side, row: number): Counts {
    return countsFrom((name) => this.#sides[side].get(row, name));
  }

  #source(side: Side, row: number): Source | null {
    const file = this.#texts.textOf(this.#sides[side].get(row, 'file'));
    return file === null ? null : { file, row: this.#sides[side].get(row, 'row') };
  }
}

function countsFrom(count: (name: keyof Counts) => number): Counts {
  const counts = {} as Counts;
  for (const name of COUNTS) counts[name] = count(name);
  return counts;
}
