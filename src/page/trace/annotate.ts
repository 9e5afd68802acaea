import { checkTrace } from '../../check/check-trace.ts';
import type { Reading } from '../../claims/reading.ts';
import type { Finding, Result } from '../../core/result.ts';
import type { Trace } from '../../core/trace.ts';
import type { Mark } from '../text/marks.ts';
import { type Calculation, calculationsIn } from './calculations.ts';
import { numbersIn } from './origins.ts';
import { calculationMark, findingMark, givenMark, numberMark, passageMark } from './trace-marks.tsx';

/** What is drawn on a trace. The result's findings are shown as they are, and the rest comes from reading it again. */
export interface Annotation {
  /** Null for an answer that is code. */
  reading: Reading | null;
  calculations: Calculation[];
  inWork: Mark[];
  inQuestion: Mark[];
  /** The page's own checker would find other false calculations than the result records. */
  differs: boolean;
}

/** A longer underline points at nothing. */
const MAX_UNDERLINED = 400;

export function annotate(trace: Trace, { findings, hint }: Result): Annotation {
  const readings: Reading[] = [];
  const fresh = checkTrace({ ...trace, gold: null }, {}, (reading) => readings.push(reading));
  const [reading = null] = readings;
  const calculations = reading ? calculationsIn(reading, findings) : [];
  const underlined = findings.filter(({ span }) => span.end > span.start && span.end - span.start <= MAX_UNDERLINED);
  const places = new Map(underlined.toReversed().map((one) => [`${one.span.start} ${one.span.end}`, one]));
  return {
    reading,
    calculations,
    inWork: [
      ...(hint?.mention ? [passageMark(hint.mention.span)] : []),
      ...[...places.values()].map(findingMark),
      ...(reading ? numbersIn(reading).map(numberMark) : []),
      ...calculations.map(calculationMark),
    ],
    inQuestion: reading?.problem?.givens.map(givenMark) ?? [],
    differs: slipsIn(fresh.findings) !== slipsIn(findings),
  };
}

function slipsIn(findings: readonly Finding[]): string {
  return findings.flatMap(({ rule, span }) => (rule === 'wrong-arithmetic' ? span.start : [])).join();
}
