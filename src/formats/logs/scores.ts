import type { Fields } from '../fields.ts';

/** Inspect's letters for correct, partial, incorrect and no answer, and the words that tables use. */
const WORDS = new Map([
  ...['c', 'true', 'yes', 'correct', 'pass'].map((word) => [word, 1] as const),
  ...['i', 'n', 'false', 'no', 'incorrect', 'fail'].map((word) => [word, 0] as const),
  ['p', 0.5],
]);

/** The scores that are numbers or stand for one, as the `recorded` field of a trace. */
export function recordedScores(scores: Fields): Record<string, number> | undefined {
  const pairs = Object.entries(scores).flatMap(([name, value]) => {
    const score = toNumber(value);
    return Number.isFinite(score) ? [[name, score] as const] : [];
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function toNumber(value: unknown): number {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string' || value.trim() === '') return Number.NaN;
  return WORDS.get(value.trim().toLowerCase()) ?? Number(value);
}
