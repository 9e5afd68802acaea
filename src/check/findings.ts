import type { Finding } from '../core/result.ts';
import type { Work } from '../core/work.ts';
import type { Report } from '../rules/rule.ts';
import { excerptOf } from './excerpt.ts';

const QUOTE_REACH = 60;

export function toFinding(rule: string, { severity, message, span, found, expected }: Report, work: Work): Finding {
  return {
    rule,
    severity,
    basis: severity === 'error' ? 'proof' : 'clue',
    message,
    ...(found !== undefined && { found }),
    ...(expected !== undefined && { expected }),
    ...excerptOf(work, span, QUOTE_REACH),
  };
}
