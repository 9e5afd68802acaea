import type { Expr } from '../../math/expr.ts';
import { quote } from '../quote.ts';
import type { Statement } from '../statements.ts';
import { isBeyondDoubt } from './doubts.ts';
import { type Equation, equate, hasNode, holdsAt, SAMPLE_COUNT, samplePoint } from './equation.ts';
import { estimate, type Point } from './estimate.ts';
import { follows, isExplained, knownBefore, shareSolutions } from './follows.ts';
import { sameNames, soleName } from './formula.ts';
import { isEquality, type Sheet } from './sheet.ts';
import { type AlgebraSlip, showNumber, showPoint } from './slip.ts';
import { isPosed } from './wording.ts';

const LOOK_AHEAD = 6;
const PIECEWISE = /^(?:floor|ceil|gcd|lcm|max|min|arc)/;

/** Two formulas in the same unknowns that are offered as equal whatever those are, and are not. */
export function falseIdentity(index: number, sheet: Sheet): AlgebraSlip | null {
  const line = sheet.lines[index];
  if (!line || !isEquality(line)) return null;
  for (const [at, relation] of line.relations.entries()) {
    const [first, second] = [line.sides[at], line.sides[at + 1]];
    if (relation.text !== '=' || !first?.names.length || !second?.names.length) continue;
    const [left, right] = [sheet.formula(first), sheet.formula(second)];
    if (!left || !right || left.names.length === 0 || !sameNames(left.names, right.names) || soleName(left)) continue;
    const claim = equate(left, right);
    if (claim.names.includes('i') || claim.names.includes('e') || hasNode(claim, holdsInPieces)) continue;
    const point = counterexample(claim);
    if (!point || !isBeyondDoubt(claim, line, sheet) || (at === 0 && isPosed(sheet.text, line))) continue;
    if (isSolvedLater(claim, index, sheet)) continue;
    if (isExplained(claim, knownBefore(index, sheet), sheet.budget)) continue;
    const [expected = '', found = ''] = [left, right].map(({ expr }) => showNumber(estimate(expr, point)));
    const message = `at ${showPoint(point)}, ${quote(sheet.text, left)} is ${expected}, but ${quote(sheet.text, right)} is ${found}`;
    return { span: right, message, found, expected };
  }
  return null;
}

/** The first sample that refutes the claim, provided that all in its domain do. */
function counterexample(claim: Equation): Point | null {
  let first: Point | null = null;
  for (let index = 0; index < SAMPLE_COUNT; index++) {
    const point = samplePoint(claim.names, index);
    const holds = holdsAt(claim, point);
    if (holds) return null;
    if (holds === false) first ??= point;
  }
  return first;
}

/** What is said of a floor or a remainder is said of some numbers only, and the samples may miss them all. */
function holdsInPieces(node: Expr): boolean {
  return (
    node.kind === 'modulo' ||
    node.kind === 'sum' ||
    node.kind === 'product' ||
    (node.kind === 'call' && PIECEWISE.test(node.name))
  );
}

function isSolvedLater(claim: Equation, index: number, sheet: Sheet): boolean {
  const later = sheet.lines.slice(index + 1, index + 1 + LOOK_AHEAD).flatMap((line) => sheet.equationsOf(line));
  return later.some((other) => shareSolutions(claim, other, sheet.budget));
}
