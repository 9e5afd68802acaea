import type { CheckerAudit } from '../../audit/auditor.ts';
import type { Example } from '../../audit/example.ts';
import type { Label } from '../../audit/label.ts';
import type { LabelExample } from '../../audit/label-tally.ts';
import type { EditExample } from '../../audit/planting.ts';
import type { Source } from '../../core/trace.ts';
import { clipped } from '../columns.ts';
import type { Style } from '../style.ts';

const NAME_WIDTH = 200;
const PASSAGE_WIDTH = 500;

type Fact = [name: string, text: string | null | undefined];

/** A section for each miss and each false alarm, with the passage by which a person can confirm it. */
export function renderExamples({ name, labelled, planted }: CheckerAudit, style: Style): string[][] {
  const edited = (planted?.edits ?? []).flatMap(({ edit, examples }) =>
    examples
      .filter(({ verdict }) => verdict !== 'unchecked')
      .map((example) => renderExample(`${name}, ${edit}`, example, editFacts(example), style)),
  );
  const againstLabels = (labelled?.examples ?? []).map((example) =>
    renderExample(`${name}, labelled ${describeLabel(example.label)}`, example, labelFacts(example), style),
  );
  return [...againstLabels, ...edited];
}

export function describeLabel({ faulty, first_error }: Label): string {
  if (!faulty) return 'clean';
  return first_error === null ? 'faulty' : `faulty at step ${first_error + 1}`;
}

export function nameOf(id: string | null, source: Source | null): string {
  return id ?? (source ? `${source.file} row ${source.row}` : '(no id)');
}

function labelFacts({ label: { first_error }, trace }: LabelExample): Fact[] {
  return first_error === null ? [] : [[`step ${first_error + 1}`, trace.steps?.[first_error]]];
}

function editFacts({ change }: EditExample): Fact[] {
  return [
    ['edit', change.description],
    ['before', change.before],
    ['after', change.after],
  ];
}

function renderExample(title: string, example: Example, facts: readonly Fact[], style: Style): string[] {
  const { trace, source, verdict, findings, support } = example;
  const error =
    findings.find(({ severity }) => severity === 'error') ?? findings.find(({ basis }) => basis === 'opinion');
  const all: Fact[] = [
    ['question', trace.question],
    ...facts,
    ['error', error && `[${error.rule}] ${error.message}`],
    error ? ['at', error.quote] : ['support', support.at(-1)?.quote],
  ];
  const kind = verdict === 'pass' ? style.paint('yellow', 'MISS') : style.paint('red', 'FALSE ALARM');
  return [
    `${style.paint('bold', clipped(nameOf(trace.id, source), NAME_WIDTH))}  ${kind}  ${title}`,
    ...all.flatMap(([name, text]) =>
      text ? `  ${style.paint('dim', name.padEnd(9))}${clipped(text, PASSAGE_WIDTH)}` : [],
    ),
  ];
}
