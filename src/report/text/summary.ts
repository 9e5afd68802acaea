import type { Rate } from '../../stats/rate.ts';
import type { Group, Summary } from '../../stats/summary.ts';
import { clipped, table } from '../columns.ts';
import { formatCount, formatInterval, formatPercent, plural, rateRow } from '../numbers.ts';
import { countNote, hiddenRowsNote, joinSections, withHeading } from '../sections.ts';
import type { Style } from '../style.ts';
import { topicSections } from './topics.ts';

const MAX_FINDING_ROWS = 10;
const MAX_GROUP_ROWS = 100;
const NAME_WIDTH = 40;
/** Long names of models and files often differ only at their ends. */
const KEY_WIDTH = 120;

export const GROUP_COLUMNS = [
  'traces',
  'accuracy',
  'faithful among wins',
  'lucky',
  'unchecked wins',
  'pass rate',
  'coverage',
];
export const PASS_CAVEAT = 'A pass means that no fault was found, not that the reasoning is right.';

export function renderSummary(summary: Summary, style: Style): string {
  const tables = [
    outcomeTable(summary),
    ...topicSections(summary),
    findingTable(summary),
    reasonTable(summary),
    groupTable(summary),
  ];
  return joinSections([
    table(rateRows(summary), 'lrrll'),
    ...tables.map((lines) => withHeading(lines, style)),
    closingLines(summary),
  ]);
}

export function rateRows({
  accuracy,
  faithful_among_wins,
  pass_rate,
  coverage,
  ungraded,
  outcomes,
  verdicts,
}: Summary) {
  const ungradedNote = ungraded > 0 ? `${formatCount(ungraded)} more could not be graded` : '';
  const wins = `${formatCount(outcomes['lucky-win'])} lucky, ${formatCount(outcomes['unchecked-win'])} unchecked`;
  const all = `${formatCount(verdicts.fail)} fail, ${formatCount(verdicts.unchecked)} unchecked`;
  return [
    rateRow('accuracy', accuracy, ungradedNote || (accuracy.total === 0 ? 'no trace has a gold answer' : '')),
    rateRow('faithful among wins', faithful_among_wins, `checker pass rate among wins: ${wins}`),
    rateRow('checker pass rate', pass_rate, `all traces: ${all}`),
    rateRow('coverage', coverage, 'traces that pass or fail'),
  ];
}

function outcomeTable({ outcomes, accuracy }: Summary): string[] {
  if (accuracy.total === 0) return [];
  const rows = Object.entries(outcomes).map(([outcome, count]) => [outcome, formatCount(count)]);
  const winsBesideMisses = rows.slice(0, 3).map((win, index) => [...win, ...(rows[index + 3] ?? [])]);
  return table([['right answer', '', 'wrong answer', ''], ...winsBesideMisses], 'lrlr');
}

function findingTable({ findings }: Summary): string[] {
  if (findings.length === 0) return [];
  const rows = findings
    .slice(0, MAX_FINDING_ROWS)
    .map(({ rule, severity, traces, wins }) => [
      `${severity}[${clipped(rule, NAME_WIDTH)}]`,
      formatCount(traces),
      formatCount(wins),
    ]);
  return table([['commonest findings', 'traces', 'wins'], ...rows], 'lrr');
}

function reasonTable({ unchecked }: Summary): string[] {
  if (unchecked.length === 0) return [];
  const rows = unchecked.map(({ reason, traces }) => [reason, formatCount(traces)]);
  return table([['why unchecked', 'traces'], ...rows], 'lr');
}

function groupTable(summary: Summary): string[] {
  const { rows, note } = groupRows(summary, (key) => clipped(key, KEY_WIDTH));
  if (rows.length === 0) return [];
  return [...table([[clipped(summary.by, NAME_WIDTH), ...GROUP_COLUMNS], ...rows], 'lrrrrrrr'), ...note];
}

export function groupRows({ by, groups }: Summary, showKey: (key: string) => string) {
  const shown = groups.slice(0, MAX_GROUP_ROWS);
  const folder = by === 'file' ? sharedFolder(shown.map(({ key }) => key ?? '')) : '';
  const nameOf = ({ key }: Group) => (key === null ? '(none)' : showKey(key.slice(folder.length)));
  const rows = shown.map((group) => [nameOf(group), ...groupCells(group)]);
  return { rows, note: hiddenRowsNote(groups.length - MAX_GROUP_ROWS) };
}

function sharedFolder([first = '', ...others]: readonly string[]): string {
  const folders = Array.from(first.matchAll(/[/\\]/g), ({ index }) => first.slice(0, index + 1));
  return folders.findLast((folder) => others.every((path) => path.startsWith(folder))) ?? '';
}

function groupCells({ traces, accuracy, faithful_among_wins, pass_rate, coverage, outcomes }: Group): string[] {
  const withInterval = (rate: Rate) => `${formatPercent(rate)} ${formatInterval(rate)}`.trimEnd();
  return [
    formatCount(traces),
    withInterval(accuracy),
    withInterval(faithful_among_wins),
    formatCount(outcomes['lucky-win']),
    formatCount(outcomes['unchecked-win']),
    formatPercent(pass_rate),
    formatPercent(coverage),
  ];
}

export function summaryNotes({ skipped, cut_off, hidden_reasoning }: Summary): string[] {
  return [
    ...countNote('Cut off before the end', cut_off, 'trace'),
    ...countNote('Reasoning hidden from the log', hidden_reasoning, 'trace'),
    ...countNote('Skipped as unreadable', skipped, 'row'),
  ];
}

function closingLines(summary: Summary): string[] {
  const { traces, problems, checker } = summary;
  const counted = `${plural(traces, 'trace')} of ${plural(problems, 'problem')}`;
  const disabled = checker?.options.disable?.length ? `, without ${checker.options.disable.join(', ')}` : '';
  return [
    `${counted}${checker ? `, checked with ${checker.name}${disabled}` : ''}. Brackets are 95% intervals.`,
    ...summaryNotes(summary),
    PASS_CAVEAT,
    'List traces with --show OUTCOME. Look up a term with luckywin explain NAME.',
  ];
}
