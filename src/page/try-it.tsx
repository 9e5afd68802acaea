import { useMemo, useState } from 'preact/hooks';
import { type CheckOptions, checkTrace } from '../check/check-trace.ts';
import type { Result } from '../core/result.ts';
import { ownFormatEntries } from '../formats/own-format.ts';
import type { Shown } from '../report/page/data.ts';
import { Guarded } from './guarded.tsx';
import { TraceView } from './trace/trace-view.tsx';

const EXAMPLE = { question: '23 + 19', text: '23 + 10 = 33\n33 + 9 = 52', answer: '42', gold: '42' };
type Form = typeof EXAMPLE;

const PLACE = { source: { file: 'pasted', row: 1 }, line: 1 };
const MAX_SAMPLES = 10;

/** Checks what is typed, with the code and the settings that made the report. */
export function TryIt({ checker }: { checker: Result['checker'] | null }) {
  const [form, setForm] = useState(EXAMPLE);
  const checked = useMemo(
    () => check(form, { checker: checker?.name, disable: checker?.options.disable }),
    [form, checker],
  );
  const { rules = [], judge, prm, run_code } = checker?.options ?? {};
  const lacking = [...rules, judge && 'the judge', prm && 'the process model', run_code && 'code'].filter(Boolean);
  const isRow = asRow(form.text) !== null;
  const bind = (field: keyof Form) => ({
    value: form[field],
    spellcheck: false,
    disabled: isRow && field !== 'text',
    onInput: (event: { currentTarget: { value: string } }) => setForm({ ...form, [field]: event.currentTarget.value }),
  });
  return (
    <div class="try">
      <div class="form">
        <label class="wide">
          <span class="label">Question</span>
          <textarea rows={2} {...bind('question')} />
        </label>
        <label class="wide">
          <span class="label">Work, or a row of JSON</span>
          <textarea rows={7} {...bind('text')} />
        </label>
        <label>
          <span class="label">Answer</span>
          <input type="text" placeholder="Found in the work" {...bind('answer')} />
        </label>
        <label>
          <span class="label">Right answer</span>
          <input type="text" placeholder="Optional" {...bind('gold')} />
        </label>
        <p class="wide">
          <button type="button" onClick={() => setForm({ question: '', text: '', answer: '', gold: '' })}>
            Clear
          </button>
        </p>
      </div>
      <div class="pane" aria-live="polite">
        <Guarded key={JSON.stringify(form)}>
          {form.text.trim() === '' && <p class="quiet">Type or paste some work to see its verdict.</p>}
          {checked.map((one, at) =>
            typeof one === 'string' ? (
              <p key={at} class="notice">
                This row cannot be read: {one}
              </p>
            ) : (
              <TraceView key={at} {...one} />
            ),
          )}
        </Guarded>
        {lacking.length > 0 && (
          <p class="after quiet">Unlike the report, this box does not run {lacking.join(', ')}.</p>
        )}
      </div>
    </div>
  );
}

/** Each trace with its result, or the cause for which it cannot be read. */
function check(form: Form, options: CheckOptions): (Shown | string)[] {
  if (form.text.trim() === '') return [];
  const row = asRow(form.text) ?? Object.fromEntries(Object.entries(form).filter(([, value]) => value.trim() !== ''));
  return ownFormatEntries(row, PLACE)
    .slice(0, MAX_SAMPLES)
    .map(({ trace, skipped }) => (trace ? { trace, result: checkTrace(trace, options) } : skipped.cause));
}

function asRow(text: string): unknown {
  try {
    return text.trimStart().startsWith('{') ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}
