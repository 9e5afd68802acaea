import { useMemo, useState } from 'preact/hooks';
import type { Status } from '../../claims/links.ts';
import type { Result } from '../../core/result.ts';
import { indexAt } from '../../core/span.ts';
import { VERSION } from '../../core/version.ts';
import { layOutWork } from '../../core/work.ts';
import { formatCount } from '../../report/numbers.ts';
import type { Shown } from '../../report/page/data.ts';
import { visible } from '../text/marks.ts';
import { RichText } from '../text/rich-text.tsx';
import { annotate } from './annotate.ts';
import type { Calculation } from './calculations.ts';
import { provenanceOf, type Written } from './origins.ts';
import { Steps } from './steps.tsx';
import { ChoiceContext, STATUSES } from './trace-marks.tsx';
import { FindingNote, Verdict } from './verdict.tsx';

export interface TraceViewProps extends Shown {
  /** Leaves out all that the checker says: the verdict, the findings, the marks and the origins of numbers. */
  hideChecker?: boolean;
  /** Shows little but the errors. */
  compact?: boolean;
  /** Counts from 0. */
  selectedStep?: number | null;
  /** Makes each step's number a button. */
  onSelectStep?: (step: number) => void;
}

const FOLDING = { whole: 40, ends: 8, around: 2 };
const COMPACT_FOLDING = { whole: 4, ends: 0, around: 0 };
const MAX_COMPACT_FINDINGS = 2;
const LOOKS_LIKE_LATEX = /^[^$]*[\\^][^$]*$/;

/** One trace with the evidence for its verdict. Give it a `key`, so that nothing stays open from the last trace. */
export function TraceView({ trace, result, hideChecker, compact, selectedStep, onSelectStep }: TraceViewProps) {
  const [raw, setRaw] = useState(false);
  const [chosen, choose] = useState<Written | null>(null);
  const work = useMemo(() => layOutWork(trace), [trace]);
  const notes = useMemo(() => (hideChecker ? null : annotate(trace, work, result)), [trace, work, result, hideChecker]);
  const number = notes && chosen;
  const provenance = useMemo(() => notes && number && provenanceOf(number, notes.reading), [notes, number]);

  const errors = result.findings.filter(({ severity }) => severity === 'error');
  const findings = hideChecker ? [] : compact ? errors.slice(0, MAX_COMPACT_FINDINGS) : result.findings;
  // A saved result may come from another splitter, so its spans place it and its step numbers do not.
  const stepOf = ({ start }: { start: number }) => indexAt(work.steps, start);
  const support = hideChecker ? [] : result.support.map(({ span }) => stepOf(span));
  const sources = number && provenance ? [number, ...provenance.inWork].map(stepOf) : [];
  const notesFor = (step: number) => (
    <>
      {findings.map((finding, at) => stepOf(finding.span) === step && <FindingNote key={at} finding={finding} />)}
      {number && stepOf(number) === step && (
        <p class="step-note origin" role="status">
          {visible(provenance?.sentence ?? '')}
        </p>
      )}
    </>
  );

  return (
    <ChoiceContext.Provider value={{ number, provenance, choose }}>
      <article class={compact ? 'trace compact' : 'trace'} onKeyDown={({ key }) => key === 'Escape' && choose(null)}>
        {!hideChecker && <Verdict result={result} />}
        {trace.question !== null && (
          <div class="question">
            <span class="label">Question</span>
            <RichText text={trace.question} marks={notes?.inQuestion} raw={raw} />
          </div>
        )}
        <Steps
          work={work}
          marks={notes?.inWork}
          raw={raw}
          folding={compact ? COMPACT_FOLDING : FOLDING}
          kept={[...findings.map(({ span }) => stepOf(span)), ...(compact ? [] : support), ...sources]}
          selected={selectedStep}
          onSelect={onSelectStep}
          notesFor={notesFor}
        />
        {work.steps.length === 0 && notesFor(0)}
        <Answers result={result} raw={raw} />
        {!hideChecker && !compact && <Grounds result={result} support={support} />}
        {!compact && (
          <footer class="legend">
            {notes && <Legend calculations={notes.calculations} />}
            <label class="screen-only">
              <input type="checkbox" checked={raw} onChange={() => setRaw(!raw)} /> Text as written
            </label>
          </footer>
        )}
      </article>
    </ChoiceContext.Provider>
  );
}

function Answers({ result: { answer, gold }, raw }: { result: Result; raw: boolean }) {
  const drawn = (value: string) => (
    <RichText text={!raw && LOOKS_LIKE_LATEX.test(value) ? `\\(${value}\\)` : value} raw={raw} />
  );
  return (
    <p class="answers">
      <span>
        <span class="label">Answer</span> {answer === null ? <span class="quiet">none found</span> : drawn(answer)}
      </span>
      {gold !== null && (
        <span>
          <span class="label">Right answer</span> {drawn(gold)}
        </span>
      )}
    </p>
  );
}

function Grounds({ result: { verdict, unchecked, checker }, support }: { result: Result; support: number[] }) {
  const steps = [...new Set(support)].map((step) => step + 1);
  const isOwnReading = checker.name === 'steps' && checker.version === VERSION && !checker.options.disable;
  return (
    <>
      {verdict === 'pass' && steps.length > 0 && (
        <p class="grounds">
          <b>Passes:</b> the work in {steps.length > 1 ? 'steps' : 'step'} {steps.join(', ')} leads to the answer.
        </p>
      )}
      {unchecked && (
        <p class="grounds">
          <b>Unchecked:</b> {visible(unchecked.message)}.
        </p>
      )}
      {!isOwnReading && (
        <p class="grounds quiet">
          The verdict and findings are those of {checker.name} {checker.version}
          {checker.options.disable && ` without ${checker.options.disable.join(', ')}`}. The marks on calculations come
          from steps {VERSION}, and may differ.
        </p>
      )}
    </>
  );
}

function Legend({ calculations }: { calculations: readonly Calculation[] }) {
  const counts = (Object.keys(STATUSES) as Status[]).map((status) => ({
    status,
    count: calculations.filter((calculation) => calculation.status === status).length,
  }));
  return (
    <>
      {counts.map(
        ({ status, count }) =>
          count > 0 && (
            <span key={status}>
              <span class={`badge ${status}`}>{STATUSES[status].sign}</span> {formatCount(count)}{' '}
              {STATUSES[status].name}
            </span>
          ),
      )}
      {calculations.length > 0 && <span class="screen-only">Choose a number to see where it came from.</span>}
    </>
  );
}
