import { evaluate, isValue } from '../math/evaluate.ts';
import { type Expr, namesOf, ungroup } from '../math/expr.ts';
import { toNumber, type Value } from '../math/value.ts';
import type { Flow, Product } from './flow.ts';
import { keyOf, lineageOf, makeOrigin, type Origin, snap } from './origin.ts';
import { plainLiteral } from './quantity.ts';
import { rearrangedTo, simplifiedTo } from './reach-formula.ts';
import type { Setting } from './setting.ts';
import { conversionsFrom, unitOf } from './units.ts';

const HUNDREDTHS = /percent|%|cents\b/i;
const NEAREST = /nearest|round|approximat|estimate/i;
const SCALE = /thousand|million|billion/i;
const LEFT_OVER = /remain|left|extra/i;
const MAX_CANDIDATES = 6;
/** Only a value near the end of the work is taken to be rounded or converted into the box. */
const LAST_PRODUCTS = 8;
const MAX_COLUMNS = 12;

/** The calculations that end in a value: as it is or, failing that, rounded, converted or assembled from digits. */
export function originsOfValue(expr: Expr, flow: Flow, setting: Setting): Origin[] {
  const value = evaluate(expr);
  const names = namesOf(expr);
  const simplified = names.length > 0 ? simplifiedTo(expr, flow.equations.written) : null;
  if (simplified) return [simplified];
  if (!isValue(value) || names.some((name) => name !== 'i' && name !== 'e')) return [];
  const key = keyOf(value);
  const shown = expr.kind === 'percent' ? snap(key * 100) : key;
  const products = flow.products.filter(({ misstep }) => !misstep || misstep.status === 'corrected');
  let found = products.filter(
    ({ origin, side }) =>
      origin.key === key || origin.key === shown || (side.expr?.kind === 'percent' && snap(origin.key * 100) === key),
  );
  if (found.length === 0) {
    const decimals = plainLiteral(expr)?.decimals ?? 0;
    const late = decimals > 0 ? products : products.slice(-LAST_PRODUCTS);
    found = late.filter(
      (product) =>
        isRounded(product.origin.key, shown, decimals, setting) || isConverted(product, shown, decimals, setting),
    );
  }
  if (found.length > 0)
    return found.sort((a, b) => a.origin.cost - b.origin.cost || Number(b.isResult) - Number(a.isResult)).slice(0, MAX_CANDIDATES).map((product) => product.origin);
  const other =
    flow.equations.solvedBy(value) ??
    rearrangedTo(value, flow.equations.written) ??
    assembled(key, products) ??
    tried(value, flow);
  return other ? [other] : [];
}

function roundsTo(exact: number, target: number, decimals: number): boolean {
  return (decimals > 0 || Number.isInteger(target)) && Math.abs(exact - target) < 0.999 * 10 ** -decimals;
}

function isRounded(exact: number, target: number, decimals: number, setting: Setting): boolean {
  if (roundsTo(exact, target, decimals)) return true;
  return setting.asks(NEAREST) && [10, 100, 1000].some((step) => Math.round(exact / step) * step === target);
}

/** A loss given without its sign, a share as a percentage, another unit, or what a division leaves over. */
function isConverted({ origin: { key }, side }: Product, target: number, decimals: number, setting: Setting): boolean {
  if (key === -target && key < 0) return true;
  if (setting.asks(HUNDREDTHS) && (snap(key * 100) === target || roundsTo(key * 100, target, decimals))) return true;
  if (
    setting.asks(SCALE) &&
    [1e3, 1e6, 1e9].some((scale) => snap(key * scale) === target || snap(key / scale) === target)
  )
    return true;
  const unit = unitOf(plainLiteral(side.expr)?.unit ?? '');
  if (unit && conversionsFrom(unit, setting.question).some((factor) => snap(key * toNumber(factor)) === target))
    return true;
  return setting.asks(LEFT_OVER) && remainderOf(side.expr) === target;
}

function remainderOf(expr: Expr | null): number | null {
  const division = expr && ungroup(expr);
  if (division?.kind !== 'divide') return null;
  const [a, b] = [evaluate(division.left), evaluate(division.right)];
  return typeof a === 'number' && typeof b === 'number' ? a % b : null;
}

/** Column arithmetic: each result gives its last digit, from the right, and the last result gives the rest. */
function assembled(target: number, products: readonly Product[]): Origin | null {
  const results = products
    .filter((product) => product.isResult)
    .slice(-MAX_COLUMNS)
    .map((product) => product.origin);
  for (let from = results.length - 2; from >= 0; from--) {
    const columns = results.slice(from);
    if (columns.some(({ key }) => !Number.isInteger(key) || key < 0 || key > 99)) break;
    const digits = columns.map(({ key }, at) => (at === columns.length - 1 ? key : key % 10));
    const last = columns.at(-1);
    const origin = last && makeOrigin('computed', target, last.span, columns);
    if (
      origin &&
      Number(digits.reverse().join('')) === target &&
      lineageOf(columns).some(({ kind }) => kind === 'part')
    )
      return origin;
  }
  return null;
}

/** Guess and check: the value solves the question's equation, and a calculation with it gives a number of the question. */
function tried(value: Value, flow: Flow): Origin | null {
  const size = Math.abs(toNumber(value));
  const hasOperand = ({ sides }: Product['statement']) =>
    sides.some(
      ({ literals }) => literals.length > 1 && literals.some((literal) => toNumber(literal.value ?? 0) === size),
    );
  const check = flow.products.findLast(
    ({ origin, statement, isResult }) =>
      isResult &&
      origin.link?.status === 'verified' &&
      (origin.key === 0 || flow.ledger.given(origin.key)) &&
      hasOperand(statement),
  );
  if (!check || !flow.equations.solvesPosed(value)) return null;
  return makeOrigin('computed', keyOf(value), check.statement, flow.ledger.givens);
}
