import type { Statement } from '../statements.ts';
import { isBeyondDoubt, mayHoldForSpecialValues } from './doubts.ts';
import { equate } from './equation.ts';
import { isExplained, knownBefore } from './follows.ts';
import { sameNames } from './formula.ts';
import { counterexample } from './identities.ts';
import type { Sheet } from './sheet.ts';
import { type AlgebraSlip, unequalSides } from './slip.ts';
import { tieBetween } from './wording.ts';

const KEEPS_VALUE = /\b(?:simplif|combin|expand|distribut|factor|rewrit|reduces)/i;
const WORKS_ON_PART =
  /numerator|denominator|\bsides?\b|\bterm\b|inside|first|each|part|out\b|\bby\b|\ba factor|factors? (?:is|are|of)/i;
const LEADS_TO_RESULT = /(?::|\b(?:get|gives|have|obtain|yields|becomes|to|as)(?: us)?)(?:[\s$]|\\[([])*$/i;
const MIN_TOKENS = 4;

/** A formula that stands alone, then words such as "which simplifies to", then a formula with another value. */
export function brokenSimplification(
  before: Statement,
  line: Statement,
  index: number,
  sheet: Sheet,
): AlgebraSlip | null {
  const [first, second] = [before.sides[0], line.sides[0]?.tokens.length === 0 ? line.sides[1] : line.sides[0]];
  if (before.sides.length > 1 || second !== line.sides.at(-1) || !first?.names.length || !second?.names.length)
    return null;
  if (first.tokens.length < MIN_TOKENS || second.tokens.length < 2) return null;
  const gap = sheet.text.slice(before.end, line.start);
  if (
    tieBetween(sheet.text, before.end, line.start) !== 'rewritten' ||
    !KEEPS_VALUE.test(gap) ||
    !LEADS_TO_RESULT.test(gap) ||
    WORKS_ON_PART.test(gap)
  )
    return null;
  const [left, right] = [sheet.formula(first), sheet.formula(second)];
  if (!left || !right || !sameNames(left.names, right.names)) return null;
  const claim = equate(left, right);
  const point = counterexample(claim);
  if (!point || !isBeyondDoubt(claim, { ...line, start: before.start, sides: [first, second] }, sheet)) return null;
  if (mayHoldForSpecialValues(claim, sheet) || isExplained(claim, knownBefore(index, sheet), sheet.budget)) return null;
  return unequalSides(claim, point, sheet.text);
}
