import { stringify } from 'csv-stringify/sync';
import { printableLine } from './printable.ts';

export type Cell = string | number | boolean | null | undefined;

/** For each column's name, how to get its cell from an item. */
export type Columns<Item> = Record<string, (item: Item) => Cell>;

/** Without it, Excel reads the file in a legacy code page. */
const BOM = '\ufeff';

/** Excel's cells hold 32,767 characters, and spill the rest into the next row. */
const MAX_CELL_LENGTH = 32_000;

/** Some spreadsheets cut a cell at a semicolon, and would find a formula there. */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** What a spreadsheet would turn into a date, a time or another number: 1/2, 4:30, 007, 1e5, (3), 50%. */
const NUMBER_LIKE = /^(?=.*\d)[\d\s.,:/%$()eE-]+$/;
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const EXACT_DIGITS = 15;

export function csvHeader<Item>(columns: Columns<Item>): string {
  return BOM + stringify([Object.keys(columns)], { record_delimiter: 'windows' });
}

export function csvRows<Item>(columns: Columns<Item>, items: readonly Item[]): string {
  const getters = Object.values(columns);
  return stringify(
    items.map((item) => getters.map((get) => get(item))),
    { record_delimiter: 'windows', quoted_string: true, cast: { string: asText, boolean: String } },
  );
}

/** A leading apostrophe keeps a cell text. The library's own escape would also mark -5, and would miss " =A1". */
function asText(text: string): string {
  const line = printableLine(text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH)}…` : text);
  if (PLAIN_NUMBER.test(line) && line.replace(/\D/g, '').length <= EXACT_DIGITS) return line;
  return NUMBER_LIKE.test(line) ? `'${line}` : line.replace(FORMULA_START, "'");
}
