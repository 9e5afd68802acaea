import { endOfThinking } from '../claims/corrections.ts';
import { isGap, isSmallCount, keyOf, type Origin } from '../claims/origin.ts';
import { isQuantity } from '../claims/quantity.ts';
import type { Reading } from '../claims/reading.ts';
import type { Side } from '../claims/statements.ts';

/**
 * The places where a pass rests on the checker's goodwill. It will supply a step that is missing, and work out a
 * formula whose result is garbled or taken back, which is just what deleting or hiding a slip leaves behind.
 */
export function countGaps(reading: Reading, lineage: readonly Origin[]): number {
  const origins = new Map(lineage.map((origin) => [origin.span, origin]));
  const shown = valuesShown(reading);
  let gaps = lineage.filter(isUnwritten).length;
  for (const side of reading.statements.flatMap(({ sides }) => sides)) {
    const origin = origins.get(side);
    if (origin?.kind !== 'computed' || side.value === null || isQuantity(side.expr)) continue;
    if (!shown.has(origin.key) || assumesItsResult(side, origin)) gaps++;
  }
  return gaps + slipsLeftOpen(reading, shown);
}

/** Thinking may drop a line of work. A reply that disowns a slip must also put it right. */
function slipsLeftOpen({ links, work }: Reading, shown: ReadonlySet<number>): number {
  return links.filter(
    ({ status, start, left }) => status === 'corrected' && start >= endOfThinking(work) && !shown.has(sideKey(left)),
  ).length;
}

/** Words bring in small counts, as in "both of them". */
function isUnwritten(origin: Origin): boolean {
  return origin.kind === 'inferred' || origin.kind === 'unsourced' || (isGap(origin) && !isSmallCount(origin.key));
}

/** The values that the writer got from a formula: after its `=`, or as the next thing written. */
function valuesShown({ links, statements, answer }: Reading): Set<number> {
  const shown = new Set<number>();
  for (const { status, left, right } of links) {
    if (status !== 'verified') continue;
    shown.add(sideKey(right));
    // A whole number needs no rounding, so `12 + 5 ≈ 18` does not show 17.
    if (!Number.isInteger(sideKey(left))) shown.add(sideKey(left));
  }
  for (const [index, { sides, end }] of statements.entries()) {
    const key = sideKey(sides.at(-1));
    const isBox = answer?.span && answer.span.start < end && end <= answer.span.end;
    if (isBox || key === sideKey(statements[index + 1]?.sides.at(-1))) shown.add(key);
  }
  return shown;
}

/** In `7 + 23 - 23 + 19 - 19`, the question's numbers cancel, and leave what was put in. */
function assumesItsResult(side: Side, origin: Origin): boolean {
  const unpaired = new Set<number>();
  for (const { value } of side.literals) if (!unpaired.delete(keyOf(value ?? 0))) unpaired.add(keyOf(value ?? 0));
  const isEarned = origin.inputs.some(({ kind, key }) => kind === 'computed' && key === origin.key);
  return side.literals.length > 2 && unpaired.size === 1 && unpaired.has(origin.key) && !isEarned;
}

function sideKey(side: Side | undefined): number {
  return keyOf(side?.value ?? Number.NaN);
}
