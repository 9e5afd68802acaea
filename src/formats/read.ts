import type { Buffer } from 'node:buffer';
import { type Entry, RowError } from './entry.ts';
import type { FieldMap } from './field-map.ts';
import type { Input } from './inputs.ts';
import { decodeRow, splitJsonRows } from './json-rows.ts';
import { ownFormatEntries, skip } from './own-format.ts';
import type { RawRow } from './raw-row.ts';

export interface ReadOptions {
  map?: FieldMap;
  /** Called with the size of each chunk as it is read. */
  onBytes?: (count: number) => void;
}

/** Streams an input as batches of entries: a promise for each row would cost more than reading it. */
export async function* readEntries(input: Input, options: ReadOptions = {}): AsyncGenerator<Entry[]> {
  let isEmpty = true;
  for await (const rows of splitJsonRows(chunksOf(input, options))) {
    if (rows.length === 0) continue;
    isEmpty = false;
    yield rows.flatMap((row) => entriesOf(row, input.name, options.map));
  }
  if (isEmpty) yield [skip({ source: { file: input.name, row: 1 }, line: 1 }, 'the file is empty')];
}

async function* chunksOf(input: Input, { onBytes }: ReadOptions): AsyncGenerator<Buffer> {
  for await (const chunk of input.open() as AsyncIterable<Buffer>) {
    onBytes?.(chunk.length);
    yield chunk;
  }
}

function entriesOf(raw: RawRow, file: string, map?: FieldMap): Entry[] {
  const place = { source: { file, row: raw.row }, line: raw.line };
  try {
    return ownFormatEntries(decodeRow(raw), place, map);
  } catch (error) {
    if (error instanceof RowError) return [skip(place, error.message)];
    throw error;
  }
}
