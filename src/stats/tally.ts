import { OUTCOMES, type Outcome, type Result, type Verdict } from '../core/result.ts';
import { ClusteredRate, type Rate } from './rate.ts';

export const RATE_NAMES = ['accuracy', 'faithful_among_wins', 'pass_rate', 'coverage'] as const;
export type RateName = (typeof RATE_NAMES)[number];

/** What is reported for a whole run, and for each group in it. */
export interface Figures extends Record<RateName, Rate> {
  traces: number;
  problems: number;
  /** Traces that have gold and could not be graded. */
  ungraded: number;
  outcomes: Record<Outcome, number>;
  verdicts: Record<Verdict, number>;
}

const GRADED = 1;
const WIN = 2;
const PASS = 4;
const CHECKED = 8;
const FLAG_RANGE = 16;

/** The flags that put a trace in a rate's total, and those that put it in its count. */
const RATE_FLAGS: Record<RateName, { total: number; count: number }> = {
  accuracy: { total: GRADED, count: WIN },
  faithful_among_wins: { total: WIN, count: WIN | PASS },
  pass_rate: { total: 0, count: PASS },
  coverage: { total: 0, count: CHECKED },
};

/** Counts results. A problem's traces may come in any order, so it keeps one number for each: the problem and four flags. */
export class Tally {
  #marks: number[] = [];
  #ungraded = 0;
  #outcomes = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Record<Outcome, number>;
  #verdicts: Record<Verdict, number> = { pass: 0, fail: 0, unchecked: 0 };

  add({ correct, gold, outcome, verdict }: Result, problem: number): void {
    const flags =
      (correct === null ? 0 : GRADED) |
      (correct ? WIN : 0) |
      (verdict === 'pass' ? PASS : 0) |
      (verdict === 'unchecked' ? 0 : CHECKED);
    this.#marks.push(problem * FLAG_RANGE + flags);
    this.#verdicts[verdict]++;
    if (outcome) this.#outcomes[outcome]++;
    if (correct === null && gold !== null) this.#ungraded++;
  }

  figures(): Figures {
    const marks = Uint32Array.from(this.#marks).sort();
    let problems = 0;
    forEachProblem(marks, () => problems++);
    return {
      traces: marks.length,
      problems,
      ungraded: this.#ungraded,
      accuracy: rateOf(marks, 'accuracy'),
      faithful_among_wins: rateOf(marks, 'faithful_among_wins'),
      pass_rate: rateOf(marks, 'pass_rate'),
      coverage: rateOf(marks, 'coverage'),
      outcomes: { ...this.#outcomes },
      verdicts: { ...this.#verdicts },
    };
  }
}

function rateOf(marks: Uint32Array, name: RateName): Rate {
  const { count, total } = RATE_FLAGS[name];
  const rate = new ClusteredRate();
  const having = (flags: number, start: number, end: number) => {
    let found = 0;
    for (let at = start; at < end; at++) if (((marks[at] as number) & flags) === flags) found++;
    return found;
  };
  forEachProblem(marks, (start, end) => rate.addProblem(having(count, start, end), having(total, start, end)));
  return rate.rate();
}

function forEachProblem(sortedMarks: Uint32Array, visit: (start: number, end: number) => void): void {
  const problemAt = (at: number) => Math.floor((sortedMarks[at] as number) / FLAG_RANGE);
  let start = 0;
  for (let end = 1; end <= sortedMarks.length; end++) {
    if (end < sortedMarks.length && problemAt(end) === problemAt(start)) continue;
    visit(start, end);
    start = end;
  }
}
