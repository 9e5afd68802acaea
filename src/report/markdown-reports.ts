import type { CheckedTrace } from '../run/check-inputs.ts';
import { describeChecker } from '../stats/checker-name.ts';
import type { Comparison } from '../stats/comparison.ts';
import type { Summary } from '../stats/summary.ts';
import { codeBlock, codeSpan, markdownTable } from './markdown.ts';
import { plural } from './numbers.ts';
import { joinSections } from './sections.ts';
import { createStyle } from './style.ts';
import { changeRows, comparisonNotes, describeWins, divergenceNote } from './text/compare.ts';
import { GROUP_COLUMNS, groupRows, PASS_CAVEAT, rateRows, summaryNotes } from './text/summary.ts';
import { topicSections } from './text/topics.ts';
import { renderTrace } from './text/trace.ts';

const MAX_FINDINGS = 3;
/** A pull request's column shows about this much of a code block. */
const COLUMNS = 100;

export function summaryMarkdown(summary: Summary, failure: CheckedTrace | undefined): string {
  const { traces, problems, checker, by } = summary;
  const { rows, note } = groupRows(summary, codeSpan);
  const checkedWith = checker ? `, checked by luckywin with ${codeSpan(describeChecker(checker), Infinity)}` : '';
  return joinSections([
    markdownTable([['', 'count', 'rate', '95% interval', ''], ...rateRows(summary)], 'lrrll'),
    rows.length > 0 ? markdownTable([[codeSpan(by), ...GROUP_COLUMNS], ...rows], 'lrrrrrrr') : [],
    note,
    ...topicSections(summary).map((lines) => (lines.length > 0 ? codeBlock(lines) : [])),
    failureSection('One failure:', failure),
    [
      `${plural(traces, 'trace')} of ${plural(problems, 'problem')}${checkedWith}.`,
      ...summaryNotes(summary),
      PASS_CAVEAT,
    ],
  ]);
}

export function comparisonMarkdown(comparison: Comparison, failure: CheckedTrace | undefined): string {
  const header = ['', 'A', '', 'B', '', 'change', '95% interval', 'problems up', 'down'];
  const runs = (['a', 'b'] as const).map((side) => {
    const run = comparison[side];
    const checkers = run.checkers.map((name) => codeSpan(name, Infinity)).join(' and ');
    return `- ${side.toUpperCase()}: ${codeSpan(run.input)}, ${describeWins(run)}, checked by luckywin with ${checkers}`;
  });
  return joinSections([
    runs,
    markdownTable([header, ...changeRows(comparison)], 'lrrrrrlrr'),
    divergenceNote(comparison).map((line) => `**${line}**`),
    failureSection('One failure in B:', failure),
    [...comparisonNotes(comparison), PASS_CAVEAT],
  ]);
}

function failureSection(title: string, failure: CheckedTrace | undefined): string[] {
  if (!failure) return [];
  const text = renderTrace(failure.trace, failure.result, createStyle({ columns: COLUMNS }), MAX_FINDINGS);
  return [title, '', ...codeBlock(text.trimEnd().split('\n'))];
}
