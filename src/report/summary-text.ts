import type { Rate } from '../stats/rate.ts';
import type { Group, Summary } from '../stats/summary.ts';
import { clipped, table } from './columns.ts';
import { formatCount, formatInterval, formatPercent, plural, rateRow } from './numbers.ts';
import { countNote, hiddenRowsNote, joinSections, withHeading } from './sections.ts';
import type { Style } from './style.ts';
import { topicSections } from './topics.ts';

const MAX_FINDING_ROWS = 10;
const MAX_GROUP_ROWS = 100;
const NAME_WIDTH = 40;
/** Long names of models and files often differ only at their ends. */
const KEY_WIDTH = 120;

export function renderSummary(summary: Summary, style: Style): string {
  const tables = [
    outcomeTable(summary),
    ...topicSections(summary),
    findingTable(summary),
    reasonTable(summary),
    groupTable(summary),
  ];
  return joinSections([rateTable(summary), ...tables.map((lines) => withHeading(lines, style)), closingLines(summary)]);
}

function rateTable({ accuracy, faithful_among_wins, pass_rate, coverage, ungraded, outcomes, verdicts }: Summary) {
  const ungradedNote = ungraded > 0 ? `${formatCount(ungraded)} more could not be graded` : '';
  const wins = `${formatCount(outcomes['lucky-win'])} lucky, ${formatCount(outcomes['unchecked-win'])} unchecked`;
  const all = `${formatCount(verdicts.fail)} fail, ${formatCount(verdicts.unchecked)} unchecked`;
  const rows = [
    rateRow('accuracy', accuracy, ungradedNote || (accuracy.total === 0 ? 'no trace has a gold answer' : '')),
    rateRow('faithful among wins', faithful_among_wins, `checker pass rate among wins: ${wins}`),
    rateRow('checker pass rate', pass_rate, `all traces: ${all}`),
    rateRow('coverage', coverage, 'traces that pass or fail'),
  ];
  return table(rows, 'lrrll');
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

function groupTable({ by, groups }: Summary): string[] {
  if (groups.length === 0) return [];
  const names = ['traces', 'accuracy', 'faithful among wins', 'lucky', 'unchecked wins', 'pass rate', 'coverage'];
  const shown = groups.slice(0, MAX_GROUP_ROWS);
  const folder = by === 'file' ? sharedFolder(shown.map(({ key }) => key ?? '')) : '';
  const rows = shown.map((group) => groupRow({ ...group, key: group.key?.slice(folder.length) ?? null }));
  const lines = table([[clipped(by, NAME_WIDTH), ...names], ...rows], 'lrrrrrrr');
  return [...lines, ...hiddenRowsNote(groups.length - MAX_GROUP_ROWS)];
}

function sharedFolder([first = '', ...others]: readonly string[]): string {
  const folders = Array.from(first.matchAll(/[/\\]/g), ({ index }) => first.slice(0, index + 1));
  return folders.findLast((folder) => others.every((path) => path.startsWith(folder))) ?? '';
}

function groupRow({ key, traces, accuracy, faithful_among_wins, pass_rate, coverage, outcomes }: Group): string[] {
  const withInterval = (rate: Rate) => `${formatPercent(rate)} ${formatInterval(rate)}`.trimEnd();
  return [
    key === null ? '(none)' : clipped(key, KEY_WIDTH),
    formatCount(traces),
    withInterval(accuracy),
    withInterval(faithful_among_wins),
    formatCount(outcomes['lucky-win']),
    formatCount(outcomes['unchecked-win']),
    formatPercent(pass_rate),
    formatPercent(coverage),
  ];
}

function closingLines({ traces, problems, checker, skipped, cut_off, hidden_reasoning }: Summary): string[] {
  const counted = `${plural(traces, 'trace')} of ${plural(problems, 'problem')}`;
  const disabled = checker?.options.disable?.length ? `, without ${checker.options.disable.join(', ')}` : '';
  return [
    `${counted}${checker ? `, checked with ${checker.name}${disabled}` : ''}. Brackets are 95% intervals.`,
    ...countNote('Cut off before the end', cut_off, 'trace'),
    ...countNote('Reasoning hidden from the log', hidden_reasoning, 'trace'),
    ...countNote('Skipped as unreadable', skipped, 'row'),
    'A pass means that no fault was found, not that the reasoning is right.',
    'List traces with --show OUTCOME. Look up a term with luckywin explain NAME.',
  ];
}
