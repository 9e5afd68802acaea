import type { FailedTest } from '../../core/code.ts';
import type { Span } from '../../core/span.ts';
import type { Report } from '../rule.ts';

const squeeze = (code: string) => code.replace(/\s/g, '').replaceAll("'", '"');

/**
 * `seen` is the question and the work. Where they hold tests or examples and the one that fails is not among them,
 * "the tests" may fairly mean those.
 */
export function falseTestClaim(
  claim: Span,
  { message, test }: FailedTest,
  seen: string,
  names: readonly string[],
): Report {
  const shown = squeeze(seen);
  const call = /^(.*\)) returned /s.exec(message)?.[1];
  const isShown = test === null || [test, call].some((code) => code && shown.includes(squeeze(code)));
  const showsOthers = names.some((name) =>
    shown
      .split(`${name}(`)
      .slice(1)
      .some((rest) => /^[-\d"[({]/.test(rest)),
  );
  const isProof = isShown || !(showsOthers || /\bassert\b|>>>/.test(seen));
  return {
    severity: isProof ? 'error' : 'warning',
    message: `the trace says that the tests pass, but ${isProof ? '' : 'in one that it may not have seen, '}${message}`,
    span: claim,
    ...(test !== null && { related: [{ label: 'failing test', quote: test }] }),
  };
}
