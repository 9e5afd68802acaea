import type { Audit, CheckerAudit, Disagreement } from '../../audit/auditor.ts';
import type { LabelFigures, LabelRate } from '../../audit/label-tally.ts';
import type { EditFigures } from '../../audit/planting.ts';
import type { Rate } from '../../stats/rate.ts';
import { clipped, table } from '../columns.ts';
import { formatCount, formatInterval, formatPercent, formatRatio, plural } from '../numbers.ts';
import { countNote, joinSections, withHeading } from '../sections.ts';
import type { Style } from '../style.ts';
import { describeLabel, nameOf, renderExamples } from './audit-examples.ts';
import { judgeSection, processSection } from './judge.ts';

const MAX_DISAGREEMENT_ROWS = 10;
const NAME_WIDTH = 60;

const LABEL_ROWS: [LabelRate, string][] = [
  ['coverage', 'coverage'],
  ['precision', 'precision'],
  ['recall', 'recall'],
  ['right_step', 'right step'],
  ['false_alarms', 'false alarms'],
  ['clean_passed', 'clean traces that pass'],
  ['faulty_passed', 'faulty traces that pass'],
  ['faulty_wins_passed', 'faulty wins that pass'],
];

const EDIT_HEADINGS = {
  fault: ['planted fault', 'checker', 'traces', 'caught', '', 'no longer passed', '', 'missed', ''],
  harmless: ['harmless edit', 'checker', 'traces', 'accused', '', 'no longer passed', '', 'still passed', ''],
};

export function renderAudit(audit: Audit, style: Style): string {
  const { checkers } = audit;
  const tables = [
    verdictTable(checkers),
    labelTable(checkers),
    editTable(checkers, 'fault'),
    editTable(checkers, 'harmless'),
    ...checkers.flatMap((checker) => [judgeSection(checker), processSection(checker)]),
  ];
  const examples = checkers.flatMap((checker) => renderExamples(checker, style));
  return joinSections([
    ...tables.map((lines) => withHeading(lines, style)),
    notes(audit),
    withHeading(disagreementTable(audit), style),
    ...(examples.length > 0 ? [withHeading(['examples of misses and false alarms'], style), ...examples] : []),
  ]);
}

/** F1 in the shape of a rate, so that it is rounded like one. */
function f1AsRate({ f1, right_step, false_alarms }: LabelFigures): Rate {
  return { ...f1, count: 0, total: right_step.total + false_alarms.total };
}

function verdictTable(checkers: readonly CheckerAudit[]): string[] {
  const rows = checkers.map(({ name, verdicts: { pass, fail, unchecked } }) => [
    name,
    ...[pass, fail, unchecked].map(formatCount),
  ]);
  return table([['checker', 'pass', 'fail', 'unchecked'], ...rows], 'lrrr');
}

function labelTable(checkers: readonly CheckerAudit[]): string[] {
  const figures = checkers.flatMap(({ labelled }) => labelled ?? []);
  if (figures.length === 0) return [];
  const rows = [
    ['against the labels', ...checkers.flatMap(({ name }) => [name, '', ''])],
    ...LABEL_ROWS.map(([rate, name]) => [
      name,
      ...figures.flatMap((of) => [formatRatio(of[rate]), ...cells(of[rate])]),
    ]),
    ['ProcessBench F1', ...figures.flatMap((of) => ['', ...cells(f1AsRate(of))])],
  ];
  return table(rows, `l${'rrl'.repeat(figures.length)}`);
}

function editTable(checkers: readonly CheckerAudit[], kind: EditFigures['kind']): string[] {
  const edits = checkers[0]?.planted?.edits ?? [];
  const rows = edits.flatMap((_, index) =>
    checkers.flatMap(({ name, planted }) => {
      const of = planted?.edits[index];
      if (of?.kind !== kind) return [];
      return [[of.edit, name, formatCount(of.pass.total), ...[of.fail, of.unchecked, of.pass].flatMap(cells)]];
    }),
  );
  return rows.length === 0 ? [] : table([EDIT_HEADINGS[kind], ...rows], 'llrrlrlrl');
}

function cells(rate: Rate): string[] {
  return [formatPercent(rate), formatInterval(rate)];
}

function disagreementTable({ disagreements, checkers }: Audit): string[] {
  if (!disagreements || disagreements.count === 0) return [];
  const rows = disagreements.rows.slice(0, MAX_DISAGREEMENT_ROWS).map(disagreementRow);
  const heading = ['where they disagree', ...checkers.map(({ name }) => name), 'label'];
  const lines = table([heading, ...rows], 'l'.repeat(heading.length));
  const hidden = disagreements.count - rows.length;
  if (hidden === 0) return lines;
  return [...lines, `and ${formatCount(hidden)} more; --format json lists ${formatCount(disagreements.rows.length)}`];
}

function disagreementRow({ id, source, label, results }: Disagreement): string[] {
  return [
    clipped(nameOf(id, source), NAME_WIDTH),
    ...results.map(({ verdict, first_error }) =>
      first_error === null ? verdict : `${verdict} at step ${first_error + 1}`,
    ),
    label ? describeLabel(label) : 'none',
  ];
}

function notes({ traces, labels, skipped, seed, checkers, disagreements }: Audit): string[] {
  const { clean, faulty, unreadable } = labels;
  const labelled =
    clean + faulty > 0 ? `${formatCount(clean)} labelled clean and ${formatCount(faulty)} faulty` : 'none labelled';
  return [
    `${plural(traces, 'trace')}, ${labelled}. Brackets are 95% intervals.`,
    ...(disagreements ? [`The checkers disagree on ${plural(disagreements.count, 'trace')}.`] : []),
    ...checkers.flatMap((checker) => checkerNotes(checker, seed)),
    ...(checkers[0]?.planted && checkers.some(({ planted }) => !planted)
      ? ['prm: no edits were tried, since step_scores cannot score an edited trace.']
      : []),
    ...countNote('Skipped as unreadable', skipped, 'row'),
    ...countNote('Left out as unreadable', unreadable, 'label'),
    checkers.some(({ planted }) => planted)
      ? 'Planted faults are plainer than real ones, so catching them does not show that real ones are caught.'
      : 'Add --plant to try planted faults and harmless edits as well.',
  ];
}

function checkerNotes({ name, checker, planted }: CheckerAudit, seed: number): string[] {
  const disabled = checker?.options.disable;
  const lines = disabled ? [`${name} ran without ${clipped(disabled.join(', '), NAME_WIDTH)}.`] : [];
  if (!planted) return lines;
  const { sampled, eligible } = planted;
  const share = sampled < eligible ? `a sample of ${formatCount(sampled)} from ` : '';
  return [...lines, `${name}: edits were tried on ${share}${plural(eligible, 'passing trace')}, with seed ${seed}.`];
}
