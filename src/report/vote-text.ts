import type { Election, Vote } from '../stats/vote.ts';
import { type ElectionFigures, unsupportedWinners, type VoteFigures } from '../stats/vote-summary.ts';
import { clipped, table } from './columns.ts';
import { formatCount, plural, rateRow } from './numbers.ts';
import { countNote, hiddenRowsNote, joinSections, withHeading } from './sections.ts';
import type { Style } from './style.ts';

const MAX_ROWS = 20;
const NAME_WIDTH = 40;
const ANSWER_WIDTH = 24;

export function renderVotes(votes: () => Iterable<Vote>, summary: VoteFigures, style: Style): string {
  return joinSections([
    withHeading(problemTable(votes(), summary.problems), style),
    table([figuresRow('majority', summary.majority), figuresRow('faithful-only', summary.faithful_majority)], 'lrrll'),
    withHeading(unsupportedTable(votes()), style),
    closingLines(summary),
  ]);
}

/** A small run lists every problem, and a larger one the first in which the two votes part. */
function problemTable(votes: Iterable<Vote>, problems: number): string[] {
  const rows: string[][] = [];
  let differing = 0;
  for (const vote of votes) {
    const { gold, traces, majority, faithful_majority } = vote;
    const differs = majority.answer !== faithful_majority.answer;
    if (differs) differing++;
    if (rows.length === MAX_ROWS || (problems > MAX_ROWS && !differs)) continue;
    const shownGold = gold === null ? '' : clipped(gold, ANSWER_WIDTH);
    rows.push([nameOf(vote), formatCount(traces), shownGold, describe(majority), describe(faithful_majority)]);
  }
  if (rows.length === 0) return [];
  const lines = table([['problem', 'traces', 'gold', 'majority', 'faithful-only'], ...rows], 'lrlll');
  if (problems <= MAX_ROWS) return lines;
  const shown = `${rows.length} of the ${plural(differing, 'problem')} in which the votes differ`;
  return [...lines, `Shown: ${shown}; --format jsonl has every problem.`];
}

function nameOf({ problem_id, group }: Pick<Vote, 'problem_id' | 'group'>): string {
  const problem = clipped(problem_id ?? '(no id)', NAME_WIDTH);
  return group === null ? problem : `${problem} (${clipped(group, NAME_WIDTH)})`;
}

function describe({ answer, tied, votes, correct }: Election): string {
  if (tied.length > 0) return `tie: ${clipped(tied.join(' | '), ANSWER_WIDTH)}`;
  if (answer === null) return 'no votes';
  const grade = correct === null ? '' : `, ${correct ? 'right' : 'wrong'}`;
  return `${clipped(answer, ANSWER_WIDTH)} (${plural(votes, 'vote')}${grade})`;
}

function figuresRow(name: string, { accuracy, ties, empty }: ElectionFigures): string[] {
  return rateRow(`${name} accuracy`, accuracy, `${plural(ties, 'tie')}, ${formatCount(empty)} with no votes`);
}

function unsupportedTable(votes: Iterable<Vote>): string[] {
  const rows: string[][] = [];
  let count = 0;
  for (const winner of unsupportedWinners(votes)) {
    if (++count <= MAX_ROWS) rows.push([nameOf(winner), describe({ ...winner, tied: [] })]);
  }
  if (count === 0) return [];
  return ['winning answers with no passing trace', ...table(rows, 'll'), ...hiddenRowsNote(count - MAX_ROWS)];
}

function closingLines({ traces, problems, skipped }: VoteFigures): string[] {
  return [
    `${plural(traces, 'trace')} of ${plural(problems, 'problem')}. Brackets are 95% intervals.`,
    'A tie or an empty vote counts as wrong.',
    ...countNote('Skipped as unreadable', skipped, 'row'),
  ];
}
