import { evaluate, isValue } from '../../math/evaluate.ts';
import { type Call, type Expr, type Literal, someNode } from '../../math/expr.ts';
import { FUNCTIONS, TRIGONOMETRIC } from '../../math/functions.ts';
import { toNumber } from '../../math/value.ts';

/** A value for each unknown. */
export type Point = ReadonlyMap<string, number>;

const REAL_FUNCTIONS = new Map<string, (x: number, y?: number) => number>([
  ['sqrt', Math.sqrt],
  ['root', (x, degree = 2) => (degree % 2 === 1 ? Math.sign(x) * Math.abs(x) ** (1 / degree) : x ** (1 / degree))],
  ['abs', Math.abs],
  ['exp', Math.exp],
  ['ln', Math.log],
  ['log', (x, base = 10) => Math.log(x) / Math.log(base)],
  ['sin', Math.sin],
  ['cos', Math.cos],
  ['tan', Math.tan],
  ['cot', (x) => 1 / Math.tan(x)],
  ['sec', (x) => 1 / Math.cos(x)],
  ['csc', (x) => 1 / Math.sin(x)],
]);

/** It has no slope to follow, as a floor or a factorial has none. */
export function isStepwise(node: Expr): boolean {
  if (node.kind === 'call') return !REAL_FUNCTIONS.has(node.name);
  return node.kind === 'modulo' || node.kind === 'sum' || node.kind === 'product';
}

/**
 * The value in doubles, or NaN outside the real domain. A search for solutions needs hundreds of values, which exact
 * arithmetic is too slow for. `nudged` is a decimal to read one unit higher in its last place.
 */
export function estimate(expr: Expr, point: Point, nudged?: Literal, degree = 1): number {
  switch (expr.kind) {
    case 'number':
      if (expr.value === null) return Number.NaN;
      return toNumber(expr.value) + (expr === nudged ? 10 ** -expr.decimals : 0);
    case 'name':
      return expr.name === 'pi' ? Math.PI : (point.get(expr.name) ?? Number.NaN);
    case 'group':
      return estimate(expr.operand, point, nudged, degree);
    case 'negate':
      return -estimate(expr.operand, point, nudged, degree);
    case 'percent':
      return estimate(expr.operand, point, nudged, degree) / 100;
    case 'degrees':
      return estimate(expr.operand, point, nudged) * degree;
    case 'add':
      return estimate(expr.left, point, nudged, degree) + estimate(expr.right, point, nudged, degree);
    case 'subtract':
      return estimate(expr.left, point, nudged, degree) - estimate(expr.right, point, nudged, degree);
    case 'multiply':
      return estimate(expr.left, point, nudged, degree) * estimate(expr.right, point, nudged, degree);
    case 'divide':
      return estimate(expr.left, point, nudged, degree) / estimate(expr.right, point, nudged, degree);
    case 'power':
      return estimate(expr.left, point, nudged, degree) ** estimate(expr.right, point, nudged);
    case 'call':
      return call(expr, point, nudged);
    default:
      return atWholeNumbers(expr, point);
  }
}

function call(expr: Call, point: Point, nudged: Literal | undefined): number {
  const fn = REAL_FUNCTIONS.get(expr.name);
  const [first, second] = expr.args;
  if (!fn || !first) return FUNCTIONS.has(expr.name) ? atWholeNumbers(expr, point) : Number.NaN;
  const x = estimate(first, point, nudged, TRIGONOMETRIC.has(expr.name) ? Math.PI / 180 : 1);
  return second ? fn(x, estimate(second, point, nudged)) : fn(x);
}

function atWholeNumbers(expr: Expr, point: Point): number {
  if (someNode(expr, (node) => node.kind === 'name' && !Number.isSafeInteger(point.get(node.name) ?? 0)))
    return Number.NaN;
  const value = evaluate(expr, point);
  return isValue(value) ? toNumber(value) : Number.NaN;
}

/** The size of the terms that are added up, against which a difference between two sides is small or large. */
export function magnitude(expr: Expr, point: Point): number {
  if (expr.kind === 'add' || expr.kind === 'subtract')
    return magnitude(expr.left, point) + magnitude(expr.right, point);
  if (expr.kind === 'multiply') return magnitude(expr.left, point) * magnitude(expr.right, point);
  if (expr.kind === 'group' || expr.kind === 'negate') return magnitude(expr.operand, point);
  return Math.abs(estimate(expr, point));
}
