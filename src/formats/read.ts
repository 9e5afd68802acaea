import type { Buffer } from 'node:buffer';
import { type Batch, decodeBatch } from './batch.ts';
import type { Entry } from './entry.ts';
import type { FieldMap } from './field-map.ts';
import type { Input } from './inputs.ts';
import { splitJsonRows } from './json-rows.ts';
import { skip } from './own-format.ts';

export interface ReadOptions {
  map?: FieldMap;
  /** Called with the size of each chunk as it is read. */
  onBytes?: (count: number) => void;
  /** Called with what the user should know about how a file was read, such as the columns that were guessed. */
  onNote?: (note: string) => void;
}

/** Streams an input as batches of entries: a promise for each row would cost more than reading it. */
export async function* readEntries(input: Input, options: ReadOptions = {}): AsyncGenerator<Entry[]> {
  for await (const batch of readBatches(input, options)) yield await decodeBatch(batch);
}

/** The first half of reading: see batch.ts. */
export async function* readBatches(input: Input, options: ReadOptions = {}): AsyncGenerator<Batch> {
  const layout = { file: input.name, map: options.map };
  let isEmpty = true;
  for await (const rows of splitJsonRows(chunksOf(input, options))) {
    if (rows.length === 0) continue;
    isEmpty = false;
    yield { layout, rows };
  }
  if (isEmpty) yield { entries: [skip({ source: { file: input.name, row: 1 }, line: 1 }, 'the file is empty')] };
}

async function* chunksOf(input: Input, { onBytes }: ReadOptions): AsyncGenerator<Buffer> {
  for await (const chunk of input.open() as AsyncIterable<Buffer>) {
    onBytes?.(chunk.length);
    yield chunk;
  }
}
