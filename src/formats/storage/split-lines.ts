import type { Buffer } from 'node:buffer';
import { isBlankByte, PartialRow, type RawRow, type RowSplitter } from './raw-row.ts';

/** JSONL: every line that is not blank is a row, so damage never spreads past its line. A row keeps its line end. */
export class LineSplitter implements RowSplitter {
  #partial = new PartialRow();
  #line = 0;

  constructor(private readonly newline: number) {}

  push(chunk: Buffer): RawRow[] {
    const rows: RawRow[] = [];
    let start = 0;
    for (let end = chunk.indexOf(this.newline); end >= 0; end = chunk.indexOf(this.newline, start)) {
      this.#addLine(rows, this.#partial.finish(chunk.subarray(start, end + 1)));
      start = end + 1;
    }
    this.#partial.add(chunk.subarray(start));
    return rows;
  }

  end(): RawRow[] {
    const rows: RawRow[] = [];
    this.#addLine(rows, this.#partial.finish());
    return rows;
  }

  #addLine(rows: RawRow[], bytes: Buffer | null): void {
    const line = ++this.#line;
    if (!bytes?.every(isBlankByte)) rows.push({ bytes, row: line, line });
  }
}
