import { formatCount, formatPercent, plural } from '../../report/numbers.ts';
import type { AuditFigures } from '../../report/page/audit-file.ts';
import { visible } from '../text/marks.ts';
import { RateCell, RateTable, rangeOf, Table } from './rates.tsx';

type Checker = AuditFigures['checkers'][number];

const LABEL_ROWS = [
  ['faulty_passed', 'Faulty traces that pass', 'What a pass can hide'],
  ['faulty_wins_passed', 'Faulty wins that pass', 'Lucky wins that are counted as faithful'],
  ['false_alarms', 'False alarms', 'Clean traces that fail'],
  ['clean_passed', 'Clean traces that pass', ''],
  ['precision', 'Precision', 'Failing traces that are faulty'],
  ['recall', 'Recall', 'Faulty traces that fail'],
  ['right_step', 'Right step', 'Faulty traces that fail at the labelled step'],
  ['coverage', 'Coverage', 'Traces that pass or fail'],
] as const;

const EDIT_HEADS = {
  fault: ['Planted fault', 'Traces', 'Caught', 'Unchecked', 'Missed'],
  harmless: ['Harmless edit', 'Traces', 'Accused', 'Unchecked', 'Still passes'],
};

export function Audit({ name, audit: { traces, labels, checkers } }: { name: string; audit: AuditFigures }) {
  const labelled = `, ${formatCount(labels.clean)} labelled clean and ${formatCount(labels.faulty)} faulty`;
  return checkers.map((checker) => (
    <div class="subject" key={checker.name}>
      <h3>{visible(checker.name)}</h3>
      <p class="quiet">
        From {visible(name)}: {plural(traces, 'trace')}
        {checker.labelled && labelled}.
      </p>
      <AgainstLabels labelled={checker.labelled} />
      {checker.planted && <Planted edits={checker.planted.edits} />}
    </div>
  ));
}

function AgainstLabels({ labelled }: Pick<Checker, 'labelled'>) {
  if (!labelled) return null;
  const f1 = { ...labelled.f1, count: 0, total: labelled.right_step.total + labelled.false_alarms.total };
  return (
    <>
      <RateTable rows={LABEL_ROWS.map(([rate, name, note]) => ({ name, note, rate: labelled[rate] }))} />
      {f1.value !== null && (
        <p class="quiet">
          ProcessBench F1: {formatPercent(f1)}, with a 95% interval of {rangeOf(f1)}.
        </p>
      )}
    </>
  );
}

function Planted({ edits }: Pick<NonNullable<Checker['planted']>, 'edits'>) {
  return (
    <>
      <div class="halves">
        {(['fault', 'harmless'] as const).map((kind) => (
          <Table key={kind} head={EDIT_HEADS[kind]}>
            {edits.map(
              (edit) =>
                edit.kind === kind && (
                  <tr key={edit.edit}>
                    <th scope="row">{visible(edit.edit)}</th>
                    <td>{formatCount(edit.pass.total)}</td>
                    <RateCell rate={edit.fail} />
                    <RateCell rate={edit.unchecked} />
                    <RateCell rate={edit.pass} />
                  </tr>
                ),
            )}
          </Table>
        ))}
      </div>
      <p class="quiet">
        Planted faults are plainer than real ones, so catching them does not show that real ones are caught.
      </p>
    </>
  );
}
