import type { Verdict } from '../../core/result.ts';
import type { Judgement } from '../../review/judgement.ts';
import type { View } from '../../review/view.ts';
import { Guarded } from '../guarded.tsx';
import { TraceView } from '../trace/trace-view.tsx';
import { KeyButton } from './keys.tsx';

const SAID: Record<Verdict, string> = { pass: 'passed it', fail: 'failed it', unchecked: 'could not check it' };

export function describeJudgement({ faulty, first_wrong }: Judgement): string {
  if (faulty === null) return 'undecided';
  return faulty ? `faulty${first_wrong ? ` at step ${first_wrong.step + 1}` : ''}` : 'sound';
}

interface Props {
  last: View['last'];
  /** The checker's evidence is shown, in place of the next trace. */
  isOpen: boolean;
  /** Something later failed, and "Saved" would be taken to be about that. */
  isStale: boolean;
  onToggle(): void;
  onUndo(): void;
}

/** Confirms the last judgement, and only now gives the checker's verdict on that trace. */
export function Last({ last, isOpen, isStale, onToggle, onUndo }: Props) {
  if (!last) {
    return (
      <p class="last">
        Read the trace and answer the questions. Your last answer saves it and brings the next. The checker’s verdict
        stays hidden until then.
      </p>
    );
  }
  const { judgement, shown } = last;
  return (
    <>
      <div class="last">
        <p role="status">
          <b>{isStale ? 'Before that:' : 'Saved.'}</b>{' '}
          {shown
            ? `You judged the previous trace ${describeJudgement(judgement)}. The checker ${SAID[shown.result.verdict]}.`
            : 'You skipped the previous trace.'}
        </p>
        {shown && (
          <KeyButton shortcut="v" onPress={onToggle}>
            {isOpen ? 'Back to judging' : 'See why'}
          </KeyButton>
        )}
        <KeyButton shortcut="u" onPress={onUndo}>
          Undo
        </KeyButton>
      </div>
      {shown && isOpen && (
        <section class="card previous" aria-label="The previous trace">
          <p class="label">The previous trace</p>
          <Guarded>
            <TraceView {...shown} selectedStep={judgement.first_wrong?.step} />
          </Guarded>
        </section>
      )}
    </>
  );
}
