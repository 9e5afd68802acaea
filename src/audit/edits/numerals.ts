/** The source of a pattern for a number with no sign, as in 7, 1,200 or 0.25. */
export const NUMERAL = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;

export function numeralValue(numeral: string): number {
  return Number(numeral.replaceAll(',', ''));
}

/** Adds at least `by`, keeps the commas and decimals, and never ends on 0 or 5, which could pass for a rounding. */
export function raised(numeral: string, by: number): string {
  const [whole = '', decimals] = numeral.split('.');
  const sum = BigInt(whole.replaceAll(',', '')) + BigInt(by);
  const moved = sum % 5n === 0n ? sum + 1n : sum;
  return `${whole.includes(',') ? moved.toLocaleString('en-US') : moved}${decimals === undefined ? '' : `.${decimals}`}`;
}
