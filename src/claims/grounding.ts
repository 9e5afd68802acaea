import type { Span } from '../core/span.ts';
import type { Expr } from '../math/expr.ts';
import type { Flow } from './flow.ts';
import type { Problem } from './givens.ts';
import { isGap, isSmallCount, keyOf, lineageOf, type Origin } from './origin.ts';
import { plainLiteral } from './quantity.ts';
import { originsOfValue } from './reach.ts';
import type { Setting } from './setting.ts';

/** A line of work that ends in the box. */
export interface Arrival {
  /** Its last calculation first, then all that it rests on. */
  lineage: Origin[];
  /** It starts from the question, as far as its numbers can show. */
  grounded: boolean;
}

/** The best line of work to each part of the box; null unless every part is reached. */
export function arrivalAt(box: readonly Expr[], flow: Flow, problem: Problem | null, setting: Setting): Arrival | null {
  const candidates = box.map((part) => originsOfValue(part, flow, setting));
  // The 0 of a point on an axis needs no calculation, as long as another part has one.
  const isMissing = (origins: Origin[], at: number) => origins.length === 0 && !needsNoWork(box[at], flow);
  if (candidates.some(isMissing) || candidates.every((origins) => origins.length === 0)) return null;
  const [only = []] = candidates;
  const lines =
    box.length === 1 ? only.map((origin) => [origin]) : [candidates.flatMap((origins) => origins.slice(0, 1))];
  let first: Arrival | null = null;
  for (const ends of lines) {
    const lineage = lineageOf(ends);
    if (!problem || startsFromQuestion(ends, lineage, flow, problem, setting)) return { lineage, grounded: true };
    first ??= { lineage, grounded: false };
  }
  return first;
}

function needsNoWork(part: Expr | undefined, { ledger }: Flow): boolean {
  const value = plainLiteral(part ?? null)?.value ?? null;
  return value === 0 || (value !== null && ledger.given(keyOf(value)) !== undefined);
}

/**
 * Any two problems share a 2 or a 3, so one number in common shows little. These weights set what ties the work to
 * this question against what suggests that it belongs to another. They only ever withhold a pass.
 */
const FOR = { smallGiven: 1, otherGiven: 2 };
const AGAINST = { ignoredNumeral: 5, ignoredWord: 3, unexplained: 2, strangeOpening: 1, loose: 0.1 };
const PURE_TIES = 3;

function startsFromQuestion(
  ends: readonly Origin[],
  lineage: readonly Origin[],
  { ledger }: Flow,
  problem: Problem,
  setting: Setting,
): boolean {
  const used = new Map<Span, number>();
  for (const { kind, key, span } of lineageOf(ends, ({ kind }) => kind !== 'inferred')) {
    if (kind === 'given')
      used.set(span, Math.max(used.get(span) ?? 0, isSmallCount(key) ? FOR.smallGiven : FOR.otherGiven));
  }
  const ties = [...used.values()].reduce((sum, weight) => sum + weight, 0);
  const expected = problem.givens.filter((given) => given.expected);
  const ignored = expected.filter((given) => !ledger.mentioned.has(given) && !used.has(given));
  // Competition solutions, and those with little to start from, open with formulas, facts and trials.
  const isExplained = ignored.length === 0 && (setting.isCompetition || expected.length <= 1);
  let doubts = (ledger.strangeOpenings * AGAINST.strangeOpening) / (isExplained ? 4 : 1);
  for (const origin of lineage) {
    if (isGap(origin) && !isSmallCount(origin.key)) doubts += AGAINST.unexplained;
    else if (isGap(origin) || origin.kind === 'inferred') doubts += AGAINST.loose;
  }
  // Work made of the question's numbers alone may well leave a distractor out.
  if (doubts === 0 && ties >= PURE_TIES && used.size >= 2 && 2 * used.size > expected.length) return true;
  for (const given of ignored) doubts += given.spelled ? AGAINST.ignoredWord : AGAINST.ignoredNumeral;
  return ties > 0 && ties >= doubts;
}
