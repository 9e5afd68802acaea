import { namesOf } from '../../math/expr.ts';
import { TRIGONOMETRIC } from '../../math/functions.ts';
import { plainLiteral } from '../quantity.ts';
import { quote } from '../quote.ts';
import type { Side, Statement } from '../statements.ts';
import { isBeyondDoubt } from './doubts.ts';
import { type Equation, hasNode, holdsAt, isMultiple, residual, samplePoint } from './equation.ts';
import { estimate, isStepwise } from './estimate.ts';
import { isExplained, knownBefore, shareSolutions } from './follows.ts';
import { sameNames, soleName } from './formula.ts';
import { isEquality, type Sheet } from './sheet.ts';
import { type AlgebraSlip, showNumber, showPoint } from './slip.ts';
import { solutionsOf } from './solve.ts';
import { tieBetween } from './wording.ts';

/** An equation that is offered as a rewriting of the line before it, and loses every solution of that line. */
export function brokenRewrite(index: number, sheet: Sheet): AlgebraSlip | null {
  const { lines, text, budget } = sheet;
  const [before, line] = [lines[index - 1], lines[index]];
  if (!before || !line || !isEquality(before) || !isEquality(line)) return null;
  const tie = tieBetween(text, before.end, line.start);
  if (tie === 'none') return null;
  const [sources, claims] = [sheet.equationsOf(before), sheet.equationsOf(line)];
  const [claim] = claims;
  const source = claim && sources.findLast(({ names }) => sameNames(names, claim.names));
  if (!claim || !source || isMultiple(source, claim) || sources.some(isSolved)) return null;
  if (source.end !== before.end || claim.start !== line.start || claim.right.start !== line.sides[1]?.start)
    return null;
  if (!isBeyondDoubt(source, before, sheet) || !isBeyondDoubt(claim, line, sheet)) return null;
  if (tie !== 'rewritten' && isNextCase(before, line, text)) return null;
  if (!isSearchable(source) || !isSearchable(claim)) return null;
  if (tie !== 'rewritten' && claim.names.length > 1 && !areParallel(source, claim)) return null;
  if (claims.some((each) => sources.some((other) => shareSolutions(each, other, budget)))) return null;
  const [point] = [...solutionsOf([source], source.names, budget)].filter((each) => holdsAt(claim, each) === false);
  if (!point) return null;
  const known = knownBefore(index, sheet);
  if (claims.some((each) => isExplained(each, known, budget))) return null;
  const [expected, found] = [claim.left, claim.right].map(({ expr }) => showNumber(estimate(expr, point)));
  const where = `${quote(text, source)} holds at ${showPoint(point)}`;
  const message =
    soleName(claim.left) && claim.names.length === 1
      ? `${where}, not at ${quote(text, claim)}`
      : `${where}, but there the sides of ${quote(text, claim)} are ${expected} and ${found}`;
  return { span: claim, message, found: found ?? '', expected: expected ?? '' };
}

/** After `x = 4` nothing is left to rewrite, so another value for x belongs to another case. */
function isSolved({ left, right }: Equation): boolean {
  return (
    (soleName(left) !== null && plainLiteral(right.expr) !== null) ||
    (soleName(right) !== null && plainLiteral(left.expr) !== null)
  );
}

/** A list of roots or of cases: the line before is worked out to its end, or this one has the same shape. */
function isNextCase(before: Statement, line: Statement, text: string): boolean {
  const [first, second] = [before.sides[0], line.sides[0]];
  const isValue = first?.expr?.kind === 'name' && second?.expr?.kind === 'name' && before.sides.at(-1)?.value !== null;
  if (isValue && (before.sides.length > 2 || !/[\n>]|arrow|implies/.test(text.slice(before.end, line.start))))
    return true;
  return [0, 1].every((at) => shapeOf(before.sides[at]) === shapeOf(line.sides[at]));
}

function shapeOf(side: Side | undefined): string {
  return side?.tokens.map(({ kind }) => (kind === 'plus' || kind === 'minus' ? '' : kind)).join('') ?? '';
}

/** Its solutions are real numbers that a slope leads to, and mean the same in degrees and in radians. */
function isSearchable(equation: Equation): boolean {
  return (
    !equation.names.includes('i') &&
    !equation.names.includes('e') &&
    !hasNode(
      equation,
      (node) =>
        (isStepwise(node) || (node.kind === 'call' && TRIGONOMETRIC.has(node.name))) && namesOf(node).length > 0,
    )
  );
}

/** They differ in a constant term alone, so they cannot be two equations of one system. */
function areParallel(a: Equation, b: Equation): boolean {
  const points = [0, 1, 4].map((index) => samplePoint(a.names, index));
  return [1, -1].some((sign) => {
    const [first = 0, ...rest] = points.map((point) => residual(a, point) - sign * residual(b, point));
    return rest.every((gap) => Math.abs(gap - first) < 1e-9 * Math.abs(first));
  });
}
