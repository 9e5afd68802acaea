import type { Ledger } from './ledger.ts';
import { makeOrigin } from './origin.ts';
import type { Statement } from './statements.ts';

const MAX_SPLIT = 1e7;

/**
 * Mental and column arithmetic take a number apart: 19 becomes 10 and 9, or the digits 1 and 9.
 * The parts count as coming from it only when the work calculates with every one of them.
 */
export function recordPlaceValues(ledger: Ledger, statements: readonly Statement[]): void {
  const operands = new Set<unknown>();
  for (const { sides } of statements) {
    for (const { literals } of sides) if (literals.length > 1) for (const { value } of literals) operands.add(value);
  }
  for (const given of ledger.givens) {
    if (given.key < 11 || given.key > MAX_SPLIT || !Number.isInteger(given.key)) continue;
    const digits = [...String(given.key)].map(Number);
    const places = digits.map((digit, at) => digit * 10 ** (digits.length - at - 1)).filter(Boolean);
    const parts =
      places.length > 1
        ? (operands.has(given.key) ? [places] : [places, digits]).find((split) =>
            split.every((part) => operands.has(part)),
          )
        : undefined;
    if (parts) ledger.mentioned.add(given.span);
    for (const part of parts ?? []) ledger.record(makeOrigin('part', part, given.span, [given]));
  }
}
