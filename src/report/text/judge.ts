import { JUDGE_STATUSES } from '../../core/opinion.ts';
import type { Result } from '../../core/result.ts';
import type { JudgeFigures } from '../../stats/judged.ts';
import type { ProcessFigures } from '../../stats/process-scores.ts';
import type { Rate } from '../../stats/rate.ts';
import type { ReasonCount } from '../../stats/reasons.ts';
import type { Summary } from '../../stats/summary.ts';
import type { Figures } from '../../stats/tally.ts';
import { clipped, table } from '../columns.ts';
import { entranceLines } from '../entrance.ts';
import { formatCount, formatInterval, formatPercent, formatRatio } from '../numbers.ts';
import { countNote, hiddenRowsNote } from '../sections.ts';
import type { Style } from '../style.ts';

const NAME_WIDTH = 80;
const REASON_WIDTH = 160;
const MAX_REASONS = 8;

export function judgedSection(summary: Summary): string[] {
  const { judged } = summary;
  if (!judged) return [];
  const cells = (rate: Rate) => [formatRatio(rate), formatPercent(rate), formatInterval(rate)];
  const row = (name: string, rateOf: (figures: Figures) => Rate) => [
    name,
    ...[summary, judged].map(rateOf).flatMap(cells),
  ];
  const rows = [
    ["models' opinions", 'without', '', '', 'with', '', ''],
    row('faithful among wins', (figures) => figures.faithful_among_wins),
    row('checker pass rate', (figures) => figures.pass_rate),
    row('coverage', (figures) => figures.coverage),
    [
      'unchecked wins',
      ...[summary, judged].flatMap(({ outcomes }) => [formatCount(outcomes['unchecked-win']), '', '']),
    ],
  ];
  return table(rows, 'lrrlrrl');
}

export function judgeSection({ judge }: Pick<Summary, 'judge'>): string[] {
  if (!judge) return [];
  return [`judge ${clipped(judge.model, NAME_WIDTH)}`, ...entranceLines(judge.entrance), ...statusLines(judge)];
}

function statusLines({ statuses, reasons, undecided, citations: { supported, unsupported } }: JudgeFigures): string[] {
  const counts = JUDGE_STATUSES.map((status) => `${formatCount(statuses[status])} ${status.replace('-', ' ')}`);
  return [
    `Traces: ${counts.join(', ')}.`,
    ...reasonLines(reasons),
    ...(supported + unsupported > 0
      ? [`Cited sentences: ${formatCount(supported)} supported, ${formatCount(unsupported)} unsupported.`]
      : []),
    ...countNote('No usable reply on a citation or a hint', undecided, 'call'),
  ];
}

function reasonLines(reasons: readonly ReasonCount[], prefix = ''): string[] {
  const rows = reasons
    .slice(0, MAX_REASONS)
    .map(({ reason, traces }) => ['', formatCount(traces), prefix + clipped(reason, REASON_WIDTH)]);
  return [...table(rows, 'lrl'), ...hiddenRowsNote(reasons.length - MAX_REASONS)];
}

export function processSection({ process }: Pick<Summary, 'process'>): string[] {
  if (!process) return [];
  const row = (name: string, { traces, mean, low }: ProcessFigures) => [
    name,
    formatCount(traces),
    mean?.toFixed(2) ?? 'n/a',
    formatCount(low),
  ];
  const rows = [...process.outcomes.map((figures) => row(figures.outcome, figures)), row('all', process)];
  return [
    ...table([['process score', 'traces', 'mean', 'with a low step'], ...rows], 'lrrr'),
    ...reasonLines(process.unscored, 'not scored: '),
  ];
}

/** What models said of one trace. */
export function opinionFacts({ judge, process, judged_verdict }: Result, style: Style): string[] {
  const fact = (name: string, text: string) => style.paint('dim', `${name}: `) + clipped(text, REASON_WIDTH);
  const withReason = (what: string, reason: string | null) => (reason ? `${what} (${reason})` : what);
  const facts = [
    ...(process ? [fact('process score', withReason(process.score?.toFixed(2) ?? 'none', process.reason))] : []),
    ...(judge ? [fact('judge', withReason(judge.status.replace('-', ' '), judge.reason))] : []),
    ...(judged_verdict ? [fact('with opinions', judged_verdict)] : []),
  ];
  return facts.length > 0 ? [facts.join('  ')] : [];
}
