import { basename } from 'node:path';
import type { Difference, RecordedScore } from '../../stats/recorded-score.ts';
import { clipped, table } from '../columns.ts';
import { formatCount, plural } from '../numbers.ts';
import { joinSections, withHeading } from '../sections.ts';
import type { Style } from '../style.ts';

const MAX_SCORES = 8;
const MAX_ROWS = 10;
const CELL_WIDTH = 24;

/** What the log itself scored, beside our grading, and the traces on which the two differ. */
export function renderRecorded(all: readonly RecordedScore[], style: Style): string {
  if (all.length === 0) return '';
  const scores = all.slice(0, MAX_SCORES);
  const overview = table([['score in the log', 'recorded', 'ours', ''], ...scores.map(scoreRow)], 'lrrl');
  if (all.length > scores.length) overview.push(`and ${all.length - scores.length} more; --format json has them all`);
  return `\n${joinSections([overview, ...scores.map(differenceLines)].map((lines) => withHeading(lines, style)))}`;
}

function scoreRow({ name, traces, sum, binary, wins, graded, our_wins, differ }: RecordedScore): string[] {
  const ours = graded === 0 ? 'n/a' : `${formatCount(our_wins)}/${formatCount(graded)}`;
  const label = clipped(name, 40);
  if (!binary) return [label, `mean ${(sum / traces).toFixed(3)}`, ours, 'not right-or-wrong, so not compared'];
  const note =
    graded === 0 ? 'none could be graded' : differ === 0 ? 'none differs' : `differ on ${plural(differ, 'trace')}`;
  return [label, `${formatCount(wins)}/${formatCount(traces)}`, ours, note];
}

function differenceLines({ name, differ, differences }: RecordedScore): string[] {
  if (differ === 0) return [];
  const shown = differences.slice(0, MAX_ROWS);
  const heading = [`differs from ${clipped(name, 40)}`, 'id', 'answer', 'gold', 'recorded', 'ours'];
  const lines = table([heading, ...shown.map(differenceRow)], 'llllll');
  const hidden = differ - shown.length;
  return hidden > 0 ? [...lines, `and ${formatCount(hidden)} more; --format json lists up to 1,000`] : lines;
}

function differenceRow({ source, id, answer, gold, correct }: Difference): string[] {
  const place = source ? `${clipped(basename(source.file), CELL_WIDTH)} row ${source.row}` : '';
  const cells = [id ?? '', answer ?? '(none)', gold ?? ''].map((cell) => clipped(cell, CELL_WIDTH));
  return [place, ...cells, ...(correct ? ['wrong', 'right'] : ['right', 'wrong'])];
}
