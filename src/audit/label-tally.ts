import type { CheckedTrace } from '../run/check-inputs.ts';
import type { Rate } from '../stats/rate.ts';
import { type Example, exampleOf } from './example.ts';
import { processBenchF1, type Score } from './f1.ts';
import type { Label } from './label.ts';
import { ProblemRates } from './problem-rates.ts';

const LABEL_RATES = [
  'coverage',
  'precision',
  'recall',
  'right_step',
  'false_alarms',
  'clean_passed',
  'faulty_passed',
  'faulty_wins_passed',
] as const;
export type LabelRate = (typeof LABEL_RATES)[number];

export interface LabelExample extends Example {
  label: Label;
}

export interface LabelFigures extends Record<LabelRate, Rate> {
  f1: Score;
  /** The first faulty traces that pass, and the first clean ones that fail. */
  examples: LabelExample[];
}

/** Holds one checker's verdicts against the labels. */
export class LabelTally {
  #rates = new ProblemRates(LABEL_RATES);
  #misses: LabelExample[] = [];
  #falseAlarms: LabelExample[] = [];

  constructor(private readonly maxExamples: number) {}

  add({ trace, result }: CheckedTrace, label: Label): void {
    const { faulty, first_error } = label;
    const [passes, fails] = [result.verdict === 'pass', result.verdict === 'fail'];
    this.#rates.add(trace.problem_id, {
      coverage: passes || fails,
      precision: fails ? faulty : null,
      recall: faulty ? fails : null,
      right_step: first_error === null ? null : fails && result.first_error === first_error,
      false_alarms: faulty ? null : fails,
      clean_passed: faulty ? null : passes,
      faulty_passed: faulty ? passes : null,
      faulty_wins_passed: faulty && result.correct ? passes : null,
    });
    const examples = faulty ? this.#misses : this.#falseAlarms;
    if ((faulty ? passes : fails) && examples.length < this.maxExamples) {
      examples.push({ label, ...exampleOf(trace, result) });
    }
  }

  figures(): LabelFigures {
    const rates = this.#rates.rates();
    const f1 = processBenchF1(rates.right_step, rates.false_alarms);
    return { ...rates, f1, examples: [...this.#misses, ...this.#falseAlarms] };
  }
}
