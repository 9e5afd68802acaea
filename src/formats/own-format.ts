import type { Source, Trace } from '../core/trace.ts';
import { type Entry, RowError } from './entry.ts';
import type { FieldMap } from './field-map.ts';
import { type Fields, isFields, scalarText, valueAt, wrongType } from './fields.ts';
import { toTrace } from './to-trace.ts';

export interface Place {
  source: Source;
  line: number;
}

/** A row is one trace, or a problem that holds its samples. A bad sample does not cost its siblings. */
export function ownFormatEntries(row: unknown, place: Place, map: FieldMap = {}): Entry[] {
  const samples = isFields(row) ? valueAt(row, map.traces ?? 'traces') : undefined;
  if (!isFields(row) || samples === undefined || samples === null) {
    return [attempt(place, '', () => toTrace(row, place.source, map))];
  }
  if (!Array.isArray(samples)) return [skip(place, wrongType('"traces"', 'a list', samples).message)];
  if (samples.length === 0) return [skip(place, '"traces" is empty')];
  return samples.map((sample, index) =>
    attempt(place, `traces.${index}: `, () => sampleTrace(row, sample, index, place.source, map)),
  );
}

/** A sample inherits every field of its problem but the id. */
function sampleTrace(problem: Fields, sample: unknown, index: number, source: Source, map: FieldMap): Trace {
  const own = typeof sample === 'string' ? { [map.text ?? 'text']: sample } : sample;
  if (!isFields(own)) throw wrongType('a sample', 'an object or a string', sample);
  const idField = map.id ?? 'id';
  const { [map.traces ?? 'traces']: _samples, ...inherited } = problem;
  const problemId = scalarText('id', valueAt(problem, idField));
  const id = valueAt(own, idField) ?? (problemId === null ? null : `${problemId}/${index}`);
  const problemField = map.problem_id ?? 'problem_id';
  const fields: Fields = { ...inherited, ...own };
  fields[problemField] = valueAt(fields, problemField) ?? problemId;
  fields[idField] = id;
  return toTrace(fields, source, map);
}

function attempt(place: Place, prefix: string, read: () => Trace): Entry {
  try {
    return { trace: read() };
  } catch (error) {
    if (error instanceof RowError) return skip(place, prefix + error.message);
    throw error;
  }
}

export function skip(place: Place, cause: string): Entry {
  return { skipped: { ...place, cause } };
}
