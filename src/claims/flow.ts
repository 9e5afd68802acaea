import type { Span } from '../core/span.ts';
import { evaluate, isValue } from '../math/evaluate.ts';
import { childrenOf, type Expr, ungroup } from '../math/expr.ts';
import { Equations } from './equations.ts';
import type { Problem } from './givens.ts';
import { Ledger } from './ledger.ts';
import { isEquality, type Link } from './links.ts';
import { isTraced, keyOf, makeOrigin, type Origin } from './origin.ts';
import { recordPlaceValues } from './place-values.ts';
import { isFraction, isQuantity, plainLiteral } from './quantity.ts';
import type { Side, Statement } from './statements.ts';

/** A value that the work produces. */
export interface Product {
  origin: Origin;
  /** The side that shows it. */
  side: Side;
  statement: Statement;
  /** It closes a chain, as the 15 of `3 × 5 = 15` does; a formula left unevaluated closes none. */
  isResult: boolean;
  /** The link that goes on from it to another value, so that the writer never got this one. */
  misstep: Link | null;
}

export interface Flow {
  ledger: Ledger;
  products: Product[];
  equations: Equations;
}

/** Past this, the parts of a formula are not worth remembering. */
const MAX_PART_LITERALS = 24;

/** Follows each value through the work, in the order in which it is written. */
export function followValues(
  statements: readonly Statement[],
  links: readonly Link[],
  problem: Problem | null,
  box: Span | null,
): Flow {
  const ledger = new Ledger(problem);
  const flow: Flow = { ledger, products: [], equations: new Equations(ledger, problem) };
  recordPlaceValues(ledger, statements);
  let next = 0;
  for (const statement of statements) {
    const first = next;
    while (links[next]?.statement === statement) next++;
    const [only] = statement.sides;
    if (statement.sides.length > 1) followChain(flow, statement, links.slice(first, next));
    else if (only && !(box && only.start < box.end && box.start < only.end)) followMention(flow, statement, only);
  }
  return flow;
}

function inputsOf(flow: Flow, side: Side, fallback: 'asserted' | 'unsourced'): Origin[] {
  const inputs: Origin[] = [];
  for (const literal of side.literals) {
    if (literal.value !== null) flow.ledger.resolve(keyOf(literal.value), literal, fallback, inputs);
  }

  return inputs;
}

function followMention(flow: Flow, statement: Statement, side: Side): void {
  if (side.value === null && side.expr && side.names.length > 0) flow.equations.addFormula(side);
  else if (side.value === null || plainLiteral(side.expr)) inputsOf(flow, side, 'asserted');
  else {
    const origin = flow.ledger.record(
      makeOrigin('computed', keyOf(side.value), side, inputsOf(flow, side, 'asserted')),
    );
    if (!isFraction(side.expr) && !isRange(side))
      flow.products.push({ origin, side, statement, isResult: false, misstep: null });
  }
}

/** "5-7" in prose is a range. */
function isRange({ tokens }: Side): boolean {
  return tokens.length === 3 && tokens[1]?.kind === 'minus' && !tokens[1].spaced && !tokens[1].math;
}

function followChain(flow: Flow, statement: Statement, links: readonly Link[]): void {
  const { ledger, equations } = flow;
  const { sides, relations } = statement;
  const solved = equations.addStatement(statement);
  let carried: Origin | null = null;
  for (const [at, side] of sides.entries()) {
    if (side.value === null) {
      if (!side.expr) inputsOf(flow, side, 'asserted');
      carried = null;
      continue;
    }
    const link = links.find((each) => each.right === side && isEquality(each.relation));
    const follows = carried !== null && link !== undefined && !link.runsOn;
    const key = keyOf(side.value);
    let origin: Origin | null = null;
    if (follows && carried && link.status !== 'unread') {
      const inputs = statement.modulus ? [carried, ...inputsOf(flow, statement.modulus, 'asserted')] : [carried];
      origin = makeOrigin('computed', key, { start: carried.span.start, end: side.end }, inputs, link);
      for (const literal of plainLiteral(side.expr) && side.expr?.kind !== 'percent' ? [] : side.literals) {
        ledger.record(makeOrigin('computed', keyOf(literal.value ?? 0), origin.span, [carried], link));
      }
    } else if (solved && side === solved.side) origin = solved.origin;
    else if (!plainLiteral(side.expr)) origin = makeOrigin('computed', key, side, inputsOf(flow, side, 'unsourced'));
    else carried = startFromNumber(flow, side, links);
    if (!origin) continue;
    carried = ledger.record(origin);
    if (side.expr && side.literals.length > 2 && side.literals.length <= MAX_PART_LITERALS)
      recordParts(ledger, side.expr, origin);
    const next = relations[at];
    if (!next || isEquality(next) || !isQuantity(side.expr)) {
      const misstep =
        links.find((each) => each.start >= side.start && each.status !== 'verified' && isEquality(each.relation)) ??
        null;
      flow.products.push({ origin, side, statement, isResult: !next && (follows || side === solved?.side), misstep });
    }
  }
  equations.bindResult(statement, carried);
}

/** "2 hours = 120 minutes" and "19 = 10 + 9" carry a known number on; "Day 2 = 3 × 5" does not. */
function startFromNumber(flow: Flow, side: Side, links: readonly Link[]): Origin | null {
  const link = links.find((each) => each.left === side && each.status === 'verified' && isEquality(each.relation));
  const inputs = inputsOf(flow, side, 'asserted');
  const repeats = link && plainLiteral(link.right.expr)?.value === side.literals[0]?.value;
  if (!link || repeats || !inputs.every(isTraced)) return null;
  return makeOrigin('computed', keyOf(side.value ?? 0), side, inputs);
}

/** The 15 and 30 of `(15 × 1) + (15 × 2)` may be written next, with no `=` to bring them in. */
function recordParts(ledger: Ledger, expr: Expr, whole: Origin): void {
  for (const child of childrenOf(ungroup(expr))) {
    if (plainLiteral(child)) continue;
    const value = evaluate(child);
    if (isValue(value)) ledger.record(makeOrigin('computed', keyOf(value), whole.span, [whole]));
    recordParts(ledger, child, whole);
  }
}
