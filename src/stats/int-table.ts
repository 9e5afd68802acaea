const PAGE_BITS = 12;
const PAGE_ROWS = 1 << PAGE_BITS;

/**
 * Rows of 32-bit integers, all 0 until set. They lie outside the JavaScript heap, which the collector lets grow to
 * several times what it holds, and in pages, so that growing copies nothing.
 */
export class IntTable<Column extends string> {
  readonly #width: number;
  readonly #offsets: Record<Column, number>;
  #pages: Int32Array[] = [];

  constructor(columns: readonly Column[]) {
    this.#width = columns.length;
    this.#offsets = Object.fromEntries(columns.map((column, offset) => [column, offset])) as Record<Column, number>;
  }

  get(row: number, column: Column): number {
    return this.#pages[row >> PAGE_BITS]?.[this.#cell(row, column)] ?? 0;
  }

  set(row: number, column: Column, value: number): void {
    while (this.#pages.length <= row >> PAGE_BITS) this.#pages.push(new Int32Array(PAGE_ROWS * this.#width));
    (this.#pages[row >> PAGE_BITS] as Int32Array)[this.#cell(row, column)] = value;
  }

  add(row: number, column: Column, amount: number): void {
    this.set(row, column, this.get(row, column) + amount);
  }

  #cell(row: number, column: Column): number {
    return (row & (PAGE_ROWS - 1)) * this.#width + this.#offsets[column];
  }
}
