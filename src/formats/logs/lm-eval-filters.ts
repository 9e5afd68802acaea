import { fingerprint } from '../../core/hash.ts';
import { FileError } from '../entry.ts';
import { type Fields, isFields } from '../fields.ts';
import { rowDecoder, valueOrNone } from '../storage/decode-row.ts';
import type { RawRow } from '../storage/raw-row.ts';
import { scoresOf } from './lm-eval.ts';

/**
 * lm-eval writes every document once for each filter, one filter after another. This keeps each document's first row,
 * with the scores of them all. It takes two passes; without `again`, as for a pipe, the rows are held in memory.
 */
export async function* foldFilters(
  batches: AsyncIterable<RawRow[]>,
  again?: AsyncIterable<RawRow[]>,
): AsyncGenerator<RawRow[]> {
  const decode = await rowDecoder();
  const scoresByDocument = new Map<string, Fields>();
  const scoresByRow = new Map<number, Fields | null>();
  const held: RawRow[][] = [];
  let fault: FileError | undefined;
  try {
    for await (const rows of batches) {
      if (!again) held.push(rows);
      for (const raw of rows) {
        const row = valueOrNone(decode, raw);
        if (!isFields(row)) continue;
        // Runs that were joined into one file share their ids, but not their replies.
        const key = fingerprint(JSON.stringify([row.doc_id, row.doc_hash, row.resps]));
        const earlier = scoresByDocument.get(key);
        const scores = Object.assign(earlier ?? {}, scoresOf(row));
        scoresByDocument.set(key, scores);
        scoresByRow.set(raw.row, earlier ? null : scores);
      }
    }
  } catch (error) {
    // The rows before the damage are still worth reading.
    if (!(error instanceof FileError)) throw error;
    fault = error;
  }
  for await (const rows of again ?? held) {
    yield rows.flatMap((raw) => {
      const recorded = scoresByRow.get(raw.row);
      if (recorded === undefined) return [raw];
      return recorded === null ? [] : [{ ...raw, bytes: null, value: { ...(decode(raw) as Fields), recorded } }];
    });
  }
  if (fault) throw fault;
}
