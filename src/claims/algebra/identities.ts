import type { Statement } from '../statements.ts';
import { isBeyondDoubt, mayHoldForSpecialValues } from './doubts.ts';
import { type Equation, equate, holdsAt, isIdentity, isMultiple, SAMPLE_COUNT, samplePoint } from './equation.ts';
import type { Point } from './estimate.ts';
import { isExplained, knownBefore, shareSolutions } from './follows.ts';
import { sameNames, soleName } from './formula.ts';
import { isEquality, type Sheet } from './sheet.ts';
import { looksSimplified } from './simplifying.ts';
import { type AlgebraSlip, unequalSides } from './slip.ts';
import { announcesIdentity, isPosed } from './wording.ts';

const LOOK_AHEAD = 6;

/** Two formulas in the same unknowns that are offered as equal whatever those are, and are not. */
export function falseIdentity(index: number, sheet: Sheet): AlgebraSlip | null {
  const line = sheet.lines[index];
  if (!line || line.modulus) return null;
  for (const [at, relation] of line.relations.entries()) {
    const [first, second] = [line.sides[at], line.sides[at + 1]];
    if (
      relation.text !== '=' ||
      relation.doubtful ||
      !first?.names.length ||
      !second?.names.length ||
      first.expr?.kind === 'name'
    )
      continue;
    const [left, right] = [sheet.formula(first), sheet.formula(second)];
    if (!left || !right || left.names.length === 0 || !sameNames(left.names, right.names) || soleName(left)) continue;
    const claim = equate(left, right);
    const point = counterexample(claim);
    if (!point) continue;
    if (at === 0 && (isPosed(sheet.text, line) || continuesEquation(claim, index, sheet))) return null;
    if (!looksSimplified(claim, at > 0 || line.sides.length > 2) && !announcesIdentity(sheet.text, line)) continue;
    if (!isBeyondDoubt(claim, line, sheet) || mayHoldForSpecialValues(claim, sheet)) continue;
    if (isUsedAsEquation(claim, index, sheet)) continue;
    return unequalSides(claim, point, sheet.text);
  }
  return null;
}

/** The first sample that refutes the claim, provided that all in its domain do. */
export function counterexample(claim: Equation): Point | null {
  if (claim.names.includes('i') || claim.names.includes('e')) return null;
  let first: Point | null = null;
  for (let index = 0; index < SAMPLE_COUNT; index++) {
    const point = samplePoint(claim.names, index);
    const holds = holdsAt(claim, point);
    if (holds) return null;
    if (holds === false) first ??= point;
  }
  return first;
}

/** It is rewritten from an equation, and does not merely work on one side of that. */
function continuesEquation(claim: Equation, index: number, sheet: Sheet): boolean {
  const before = sheet.lines[index - 1];
  if (!before || sheet.tieOf(index) === 'none' || isPlainIdentity(before, sheet)) return false;
  return !before.sides.some((side) => {
    const formula = sheet.formula(side);
    return formula && sameNames(formula.names, claim.names) && isIdentity(equate(formula, claim.left));
  });
}

function isPlainIdentity(line: Statement, sheet: Sheet): boolean {
  return isEquality(line) && line.sides.every((side) => side.expr) && sheet.equationsOf(line).length === 0;
}

/** The lines after it solve it, or those before it lead to it. */
function isUsedAsEquation(claim: Equation, index: number, sheet: Sheet): boolean {
  const later = sheet.lines.slice(index + 1, index + 1 + LOOK_AHEAD);
  const isRepeated = (other: Equation) => sameNames(other.names, claim.names) && isMultiple(other, claim);
  if (later.some((line) => sheet.equationsOf(line).some(isRepeated))) return true;
  if (later.some((line) => sheet.equationsOf(line).some((other) => shareSolutions(claim, other, sheet.budget))))
    return true;
  return isExplained(claim, knownBefore(index, sheet), sheet.budget);
}
