import type { FilterSummary } from '../../stats/keep.ts';
import { clipped, table } from '../columns.ts';
import { formatCount, plural, rateRow } from '../numbers.ts';
import { countNote, hiddenRowsNote, joinSections, withHeading } from '../sections.ts';
import type { Style } from '../style.ts';

const MAX_PAIR_ROWS = 20;
const NAME_WIDTH = 40;

export function renderFilter(summary: FilterSummary, style: Style): string {
  const wanted = summary.keep?.join(', ') ?? 'those that pass and are not wrong';
  const tables = [droppedTable(summary), lengthTable(summary), pairTable(summary)];
  return joinSections([
    table([rateRow('rows kept', summary.kept, wanted)], 'lrrll'),
    ...tables.map((lines) => withHeading(lines, style)),
    closingLines(summary),
  ]);
}

function droppedTable({ dropped }: FilterSummary): string[] {
  if (dropped.length === 0) return [];
  return table([['dropped as', 'rows'], ...dropped.map(({ kind, rows }) => [kind, formatCount(rows)])], 'lr');
}

function lengthTable({ by_length }: FilterSummary): string[] {
  const rows = by_length.map(({ from, to, kept }) => rateRow(`${formatCount(from)} to ${formatCount(to)}`, kept, ''));
  return rows.length > 0 ? table([['characters of work', 'kept'], ...rows], 'lrrll') : [];
}

function pairTable({ chosen_fails }: FilterSummary): string[] {
  if (chosen_fails.length === 0) return [];
  const rows = chosen_fails
    .slice(0, MAX_PAIR_ROWS)
    .map(({ row, id, rejected }) => [clipped(id ?? '(no id)', NAME_WIDTH), String(row), rejected ?? '']);
  const lines = table([['pairs whose chosen side fails', 'row', 'rejected side'], ...rows], 'lrl');
  return [...lines, ...hiddenRowsNote(chosen_fails.length - MAX_PAIR_ROWS)];
}

function closingLines({ problems, problems_lost, pairs, chosen_fails, skipped }: FilterSummary): string[] {
  const failing = `The chosen side fails in ${formatCount(chosen_fails.length)} of ${plural(pairs, 'pair')}.`;
  return [
    `No row was kept for ${formatCount(problems_lost)} of ${plural(problems, 'problem')}. Brackets are 95% intervals.`,
    ...(pairs > 0 ? [failing] : []),
    ...countNote('Dropped as unreadable', skipped, 'row'),
  ];
}
