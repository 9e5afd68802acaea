import type { Finding, Result } from '../../core/result.ts';
import { MEANINGS } from '../../report/meanings.ts';
import { type Kind, kindOf } from '../../report/page/data.ts';
import { visible } from '../text/marks.ts';

/** Each kind is filled like its verdict on the work: solid, hatched or empty. */
const FILLS: Record<Kind, string> = {
  'faithful-win': 'pass',
  'lucky-win': 'fail',
  'unchecked-win': 'unchecked',
  'honest-miss': 'pass miss',
  'incoherent-miss': 'fail miss',
  'unchecked-miss': 'unchecked miss',
  pass: 'pass',
  fail: 'fail',
  unchecked: 'unchecked',
};

export const KINDS = Object.keys(FILLS) as Kind[];

export function fillOf(kind: Kind): string {
  return `fill ${FILLS[kind]}`;
}

export function nameOf(kind: Kind): string {
  return kind.replace('-', ' ');
}

export function KindLabel({ kind }: { kind: Kind }) {
  return (
    <span class="kind">
      <span class={`swatch ${fillOf(kind)}`} />
      {nameOf(kind)}
    </span>
  );
}

export function Verdict({ result }: { result: Result }) {
  const kind = kindOf(result);
  const hasHiddenFault = result.verdict === 'fail' && (kind === 'honest-miss' || kind === 'unchecked-miss');
  return (
    <p class="verdict">
      <KindLabel kind={kind} />{' '}
      <span class="quiet">
        {MEANINGS[kind]}
        {hasHiddenFault && '; a step is false, so it fails'}
      </span>
    </p>
  );
}

export function FindingNote({ finding: { severity, basis, rule, message } }: { finding: Finding }) {
  return (
    <p class={`step-note finding ${severity}`}>
      <b>{basis === 'opinion' ? 'Opinion' : severity === 'error' ? 'Error' : 'Warning'}</b> {visible(message)}{' '}
      <span class="rule">{rule}</span>
    </p>
  );
}
