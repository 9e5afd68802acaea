import { FileError, NoTracesError } from './entry.ts';
import { type FieldMap, MAPPABLE_FIELDS } from './field-map.ts';
import { type Fields, isFields, isGiven, listNames, valueAt } from './fields.ts';
import { guessColumns, hasWork } from './guess-columns.ts';
import type { Input } from './inputs.ts';
import type { Layout } from './layout.ts';
import { FORMATS, type LogFormatName } from './logs/formats.ts';
import type { ReadOptions } from './read-options.ts';
import type { Rows } from './storage/row-file.ts';

const OWN_WORK = ['steps', 'text', 'messages', 'traces'];

/** The tool that wrote this row, if it has a shape of its own. */
export function recognise(row: Fields): LogFormatName | undefined {
  if (typeof row.text === 'string' || Array.isArray(row.steps)) return undefined;
  return (Object.keys(FORMATS) as LogFormatName[]).find((name) => FORMATS[name].recognises(row));
}

/** Decides from a file's first rows how all are read. Throws a FileError if they cannot be. */
export function chooseLayout(sample: readonly Fields[], file: Rows, input: Input, options: ReadOptions): Layout {
  const { from, map: given = {}, decimal } = options;
  const base = { file: input.name, csv: file.csv, decimal };
  if (file.storage === 'text') {
    if (from && from !== 'text') throw new FileError(`the file is plain text, not ${from}`);
    return { ...base, format: 'text', map: {} };
  }
  // With no row to go by, each is read as ours, and named with its own fault.
  if (sample.length === 0 || (from === 'luckywin' && !file.csv)) return { ...base, format: 'luckywin', map: given };

  const detected = hasWork(given) ? undefined : sample.map(recognise).find(Boolean);
  const format = from === 'luckywin' ? 'table' : (from ?? detected ?? 'table');
  const { guesses = [], describeRun, recognises, refuses } = FORMATS[format];
  const refusals = sample.map((row) => (recognises(row) ? refuses?.(row) : undefined));
  if (refusals[0] && refusals.every(Boolean)) throw new NoTracesError(refusals[0]);

  const columns = mergeRows(sample);
  if (format === 'table' && !from && !file.csv && isOwnFormat(columns, given))
    return { ...base, format: 'luckywin', map: given };
  const map = guessColumns(columns, given, {
    wanted: guesses,
    isNamed: !input.inFolder,
    hasProblems: Boolean(options.problems),
  });
  if (format === 'table' && !hasWork(map)) {
    if (OWN_WORK.some((name) => isGiven(columns[name]))) return { ...base, format: 'luckywin', map: given };
    const names = listNames(columns) || 'no fields';
    throw new NoTracesError(
      input.inFolder
        ? 'it holds no traces'
        : `no column is known to hold the model's work; the file has ${names}. Name it with --map text=FIELD`,
    );
  }
  if (format === 'table' && !map.traces) assertWorkExists(map, sample, columns);
  return { ...base, format, map, run: describeRun?.(input.name, file.header ?? {}) };
}

/** A slip in `--map` gets one message, and not one for each row. */
function assertWorkExists(map: FieldMap, sample: readonly Fields[], columns: Fields): void {
  const work = map.steps || map.messages || map.text || '';
  const exists = (column: string) => sample.some((row) => valueAt(row, column) !== undefined);
  if (exists(work) || work.split(',').some(exists)) return;
  throw new NoTracesError(`the file has no "${work}"; it has ${listNames(columns)}`);
}

/** One row with every column of the sample, and a value for each where there is one. */
export function mergeRows(rows: readonly Fields[]): Fields {
  const merged = new Map<string, unknown>();
  for (const [name, value] of rows.flatMap((row) => Object.entries(row))) {
    if (!isGiven(merged.get(name)) || merged.get(name) === '') merged.set(name, value);
  }
  return Object.fromEntries(merged);
}

/** The work has one of our names, and no other column needs to be read under another. */
export function isOwnFormat(row: Fields, given: FieldMap): boolean {
  if (hasWork(given) || given.reasoning || given.score || given.question?.includes('+')) return false;
  const samples = row[given.traces ?? 'traces'];
  const [first] = Array.isArray(samples) ? samples : [];
  if (Array.isArray(samples) && (!isFields(first) || OWN_WORK.some((name) => name in first))) return true;
  if (!OWN_WORK.some((name) => isGiven(row[name]))) return false;
  const wanted = MAPPABLE_FIELDS.filter((field) => [...OWN_WORK, 'question', 'gold'].includes(field));
  // `toTrace` asks about a lone `answer` itself, row by row.
  const guessed = guessColumns(row, given, { wanted, isNamed: false, hasProblems: true });
  const isOurs = ([ours, theirs]: [string, string]) => ours === theirs || theirs === 'q' || ours in given;
  const isMiscased = (name: string) =>
    name !== name.trim().toLowerCase() && MAPPABLE_FIELDS.some((field) => field === name.trim().toLowerCase());
  return Object.entries(guessed).every(isOurs) && !Object.keys(row).some(isMiscased);
}
