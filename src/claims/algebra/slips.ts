import type { Reading } from '../reading.ts';
import { isTrial } from '../trials.ts';
import { falseIdentity } from './identities.ts';
import { brokenRewrite } from './rewrites.ts';
import { Sheet } from './sheet.ts';
import type { AlgebraSlip } from './slip.ts';
import { isTakenBack } from './wording.ts';

export interface JudgedSlip extends AlgebraSlip {
  /** The trace corrects it, or leaves it behind in its thinking. */
  withdrawn: boolean;
}

const MAX_SLIPS = 20;

export function findAlgebraSlips({ work, statements, problem, setting }: Reading): JudgedSlip[] {
  const slips: JudgedSlip[] = [];
  if (!statements.some(({ sides }) => sides.length > 1 && sides.some(({ names }) => names.length > 0))) return slips;
  const sheet = new Sheet(work.text, statements, problem, setting);
  for (const [index, line] of sheet.lines.entries()) {
    const slip = falseIdentity(index, sheet) ?? brokenRewrite(index, sheet);
    if (!slip || isTrial(line, setting)) continue;
    slips.push({ ...slip, withdrawn: line.end <= work.replyStart || isTakenBack(work.text, line) });
    if (slips.length === MAX_SLIPS) break;
  }
  return slips;
}
