// Work is capped by size, never by the clock, so that a verdict is the same on every machine.

/** Digits in one written number. */
export const MAX_DIGITS = 1000;
/** Bits in the numerator or the denominator of a computed value. */
export const MAX_BITS = 4096;
/** Brackets, fractions and powers inside one another. */
export const MAX_DEPTH = 100;
/** Tokens in one expression. */
export const MAX_TOKENS = 2000;
/** Terms of the sums and products (Σ, Π) in one expression. */
export const MAX_TERMS = 2000;
