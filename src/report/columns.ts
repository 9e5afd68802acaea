import stringWidth from 'string-width';
import { printableLine } from './printable.ts';

export { stringWidth as widthOf };

/** Creating a segmenter loads Unicode data, which most reports never need. */
let segmenter: Intl.Segmenter | undefined;

/** Few characters take more code units a column than this, so the rest of a huge line need not be measured. */
const UNITS_PER_COLUMN = 8;

/** Cuts printable text to a width in terminal columns, between whole characters, and marks the cut with "…". */
export function clip(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  const reach = (width + 1) * UNITS_PER_COLUMN;
  if (text.length <= reach && stringWidth(text) <= width) return text;
  segmenter ??= new Intl.Segmenter();
  const near = keep === 'start' ? text.slice(0, reach) : text.slice(-reach);
  const characters = Array.from(segmenter.segment(near), ({ segment }) => segment);
  if (keep === 'end') characters.reverse();
  let room = width - 1;
  const kept = characters.filter((character) => {
    if (room >= 0) room -= stringWidth(character);
    return room >= 0;
  });
  return keep === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

/** Untrusted text as one safe line of at most this width. */
export function clipped(text: string, width: number): string {
  return clip(printableLine(text), width);
}

/** Lines up cells that hold no colour. `align` has an `l` or an `r` for each column. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = [...align].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const pad = (cell: string, column: number) => {
    const gap = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return align[column] === 'r' ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(pad).join('   ').trimEnd());
}
