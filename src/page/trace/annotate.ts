import { findAnswer } from '../../answers/find.ts';
import { type Reading, readWork } from '../../claims/reading.ts';
import type { Result } from '../../core/result.ts';
import type { Trace } from '../../core/trace.ts';
import type { Work } from '../../core/work.ts';
import type { Mark } from '../text/marks.ts';
import { type Calculation, calculationsIn } from './calculations.ts';
import { numbersIn } from './origins.ts';
import { calculationMark, findingMark, givenMark, numberMark } from './trace-marks.tsx';

/** What is drawn on a trace. The result's findings are shown as they are, and the rest comes from reading it again. */
export interface Annotation {
  reading: Reading;
  calculations: Calculation[];
  inWork: Mark[];
  inQuestion: Mark[];
}

/** A longer underline points at nothing. */
const MAX_UNDERLINED = 400;

export function annotate(trace: Trace, work: Work, { findings }: Result): Annotation {
  const reading = readWork(work, trace, findAnswer(trace, work));
  const calculations = calculationsIn(reading, findings);
  const underlined = findings.filter(({ span }) => span.end > span.start && span.end - span.start <= MAX_UNDERLINED);
  const places = new Map(
    underlined.toReversed().map((finding) => [`${finding.span.start} ${finding.span.end}`, finding]),
  );
  return {
    reading,
    calculations,
    inWork: [
      ...[...places.values()].map(findingMark),
      ...numbersIn(reading).map(numberMark),
      ...calculations.map(calculationMark),
    ],
    inQuestion: reading.problem?.givens.map(givenMark) ?? [],
  };
}
