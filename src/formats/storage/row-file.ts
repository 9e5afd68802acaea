import type { Fields } from '../fields.ts';
import type { Encoding } from './encoding.ts';
import type { RawRow } from './raw-row.ts';

export interface CsvLayout {
  delimiter: string;
  columns: string[];
}

/** How a file stores its rows, apart from what they mean. */
export interface Rows {
  /** `nested` rows lie inside something larger: an archive, or a JSON object. */
  storage: 'jsonl' | 'list' | 'objects' | 'csv' | 'parquet' | 'nested' | 'text';
  batches: AsyncGenerator<RawRow[]>;
  /** What stands before the first row and belongs in a copy: a byte-order mark, a title, a header. */
  preamble?: Uint8Array;
  csv?: CsvLayout;
  /** What a log says about the whole run. */
  header?: Fields;
}

export interface RowFile extends Rows {
  encoding?: Encoding;
  close(): Promise<void>;
}

export async function* oneBatch(rows: RawRow[]): AsyncGenerator<RawRow[]> {
  yield rows;
}
