// Lists that may have a million items are printed a piece at a time.
import type { Columns } from '../report/csv.ts';
import { printableJson } from '../report/printable.ts';
import { hasReaderLeft, print } from './output.ts';

const ITEMS_PER_WRITE = 256;

export function printJsonLines(items: Iterable<unknown>): Promise<void> {
  return printPieces(items, (piece) => piece.map((item) => printableJson(item)).join(''));
}

export async function printCsv<Item>(columns: Columns<Item>, items: Iterable<Item>): Promise<void> {
  const { csvHeader, csvRows } = await import('../report/csv.ts');
  await print(csvHeader(columns));
  await printPieces(items, (piece) => csvRows(columns, piece));
}

/** One JSON object: the fields of `head`, then the list under `name`, an item to a line. */
export async function printJsonWithList(head: object, name: string, items: Iterable<unknown>): Promise<void> {
  const closing = ']\n}\n';
  await print(printableJson({ ...head, [name]: [] }, 2).slice(0, -closing.length));
  let count = 0;
  const itemLine = (item: unknown) => `${count++ > 0 ? ',' : ''}\n    ${printableJson(item).trimEnd()}`;
  await printPieces(items, (piece) => piece.map(itemLine).join(''));
  await print(count > 0 ? `\n  ${closing}` : closing);
}

async function printPieces<Item>(items: Iterable<Item>, render: (piece: Item[]) => string): Promise<void> {
  let piece: Item[] = [];
  for (const item of items) {
    if (piece.push(item) < ITEMS_PER_WRITE) continue;
    await print(render(piece));
    if (hasReaderLeft()) return;
    piece = [];
  }
  await print(render(piece));
}
