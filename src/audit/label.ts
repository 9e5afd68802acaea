import type { Trace } from '../core/trace.ts';
import { RowError } from '../formats/entry.ts';
import { isFields, wrongType } from '../formats/fields.ts';

/** What a row's label says about its work. */
export interface Label {
  faulty: boolean;
  /** Counts from 0. Null for a clean trace, and where the label names no step of the row's own. */
  first_error: number | null;
}

const PROCESSBENCH_CLEAN = -1;

/** Null when the row has no label, or one about something else. Throws a RowError for a label that makes no sense. */
export function readLabel({ meta: { label }, steps }: Trace): Label | null {
  if (typeof label === 'number') return stepLabel('"label"', label, steps);
  if (!isFields(label)) return null;
  const valid = label.valid ?? null;
  if (valid !== null && typeof valid !== 'boolean') throw wrongType('"label.valid"', 'true or false', valid);
  // Tables write null for a column that a row lacks, so beside `valid` it says nothing.
  if (label.first_error === undefined || (label.first_error === null && valid !== null)) {
    return valid === null ? null : { faulty: !valid, first_error: null };
  }
  const read = stepLabel('"label.first_error"', label.first_error, steps);
  if (read.faulty === valid) throw new RowError('"label.valid" and "label.first_error" contradict each other');
  return read;
}

function stepLabel(name: string, value: unknown, steps: readonly string[] | undefined): Label {
  if (value === null || value === PROCESSBENCH_CLEAN) return { faulty: false, first_error: null };
  if (typeof value !== 'number') throw wrongType(name, "a step's index, -1 or null", value);
  if (!Number.isInteger(value) || value < 0) throw new RowError(`${name} must be a step's index or -1, not ${value}`);
  // Free text is cut into steps by us, and the labeller may have cut it otherwise.
  if (!steps) return { faulty: true, first_error: null };
  if (value >= steps.length) {
    throw new RowError(`${name} is ${value}, but steps count from 0 and the row has ${steps.length}`);
  }
  return { faulty: true, first_error: value };
}
