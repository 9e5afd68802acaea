// Reading is split in two, so that worker threads can share the costly half.
//
//   readBatches(input)   in read.ts, on the main thread: opens the file, chooses its layout and cuts it into rows
//   decodeBatch(batch)   here, on any thread: turns those rows into entries
//
// A batch is plain data that survives `postMessage`. A raw batch holds undecoded rows, and decoding it depends on
// nothing but the batch. Where a reader needs the whole file, as for a zip archive, the batch holds finished entries.
import { type Entry, RowError } from './entry.ts';
import type { FieldMap } from './field-map.ts';
import { decodeRow } from './json-rows.ts';
import { ownFormatEntries, skip } from './own-format.ts';
import type { RawRow } from './raw-row.ts';

/** All that it takes to read any row of one file. Small, and the same for each of its batches. */
export interface Layout {
  file: string;
  map?: FieldMap;
}

export interface RawBatch {
  layout: Layout;
  rows: RawRow[];
  entries?: never;
}

export type Batch = RawBatch | { entries: Entry[]; rows?: never };

/** Asynchronous only so that a format's parser can be loaded when it is first needed. */
export async function decodeBatch(batch: Batch): Promise<Entry[]> {
  return batch.entries ?? batch.rows.flatMap((row) => entriesOf(row, batch.layout));
}

function entriesOf(raw: RawRow, { file, map }: Layout): Entry[] {
  const place = { source: { file, row: raw.row }, line: raw.line };
  try {
    return ownFormatEntries(decodeRow(raw), place, map);
  } catch (error) {
    if (error instanceof RowError) return [skip(place, error.message)];
    throw error;
  }
}
