import type { Chunk } from './chunk.ts';
import type { Claim } from './claim.ts';
import { bestWindow, shareOf } from './overlap.ts';
import type { Term } from './terms.ts';

/** A number of the claim, and the one that stands in its place in the chunk. */
export interface Conflict {
  chunk: Chunk;
  claimed: Term;
  given: Term;
}

const ROUGH =
  /(?:about|around|approximately|roughly|nearly|almost|some|estimated|close to|over|under|than|least|most|up to|~) ?[$€£]?$/i;
/** A bound or the end of a range agrees with many numbers. */
const BOUND = /(?:over|under|than|least|most|up to|before|after|between|\d\S* (?:and|to|or)|\d ?[-–:/]) ?[$€£]?$/i;
const OPENS_RANGE = /^(?:%? ?[-–:/] ?\d|%? (?:and|to|or) [$€£]?\d|\+)/;
const DAY_AND_MONTH = /\b(?:\d{1,2} )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*(?: \d{1,2})?,? $/;
const ROUGH_SHARE = 0.1;
/** The rest of the claim must be this plain in the passage, or the two may be about different things. */
const MIN_REST_SHARE = 0.75;
const MIN_REST_TERMS = 2;
const CONTEXT = 24;

/** The claim's numbers that no chunk gives, exactly or before rounding. */
export function numbersNotIn(chunks: readonly Chunk[], claim: Claim): Term[] {
  return claim.terms.filter(
    (term) => term.value !== undefined && !chunks.some((chunk) => chunk.has(term.key) || isRounded(term, chunk, claim)),
  );
}

/** Where a chunk says what the claim says, but with another number. */
export function findConflict(chunks: readonly Chunk[], claim: Claim): Conflict | null {
  const missing = numbersNotIn(chunks, claim).filter(
    (term) => !claim.backdrop.asked.has(term.key) && isDefinite(term, claim.backdrop.prose),
  );
  if (missing.length === 0 || chunks.some(({ partial }) => partial)) return null;
  const rest = new Map([...claim.weights].filter(([key]) => !missing.some((term) => term.key === key)));
  for (const chunk of rest.size < MIN_REST_TERMS ? [] : chunks) {
    const { keys, first, last } = bestWindow(chunk, rest);
    if (shareOf(rest, (key) => keys.has(key)) < MIN_REST_SHARE) continue;
    for (const claimed of missing) {
      const rivals = chunk.terms
        .slice(Math.max(0, first - 2), last + 4)
        .filter((given) => given.value !== undefined && !claim.weights.has(given.key) && given.end > 0)
        .filter((given) => isDefinite(given, chunk.text) && standsInPlace(given, chunk, claimed, claim));
      // Of several, the claim may give the sum.
      if (rivals[0] && rivals.every(({ key }) => key === rivals[0]?.key)) return { chunk, claimed, given: rivals[0] };
    }
  }
  return null;
}

function isYear({ value = 0, start, end }: Term): boolean {
  return end - start === 4 && Number.isInteger(value) && value >= 1000 && value <= 2100;
}

function isRounded(term: Term, chunk: Chunk, { backdrop }: Claim): boolean {
  const { value = 0, kind, start, end, key } = term;
  if (kind !== 'numeral' || isYear(term)) return false;
  const isRough = ROUGH.test(backdrop.prose.slice(Math.max(0, start - CONTEXT), start));
  const digits = Math.min(15, key.replace('.', '').replace(/^0+|0+$/g, '').length || 1);
  const reach = isRough || backdrop.prose[end - 1] === 's' ? ROUGH_SHARE : ROUGH_SHARE / 2;
  return chunk.numbers.some(
    (other) =>
      Math.abs(other - value) <= reach * value &&
      (reach === ROUGH_SHARE || Number(other.toPrecision(digits)) === value),
  );
}

/** "One" and "first" are seldom counts. */
function isDefinite({ kind, value, start, end }: Term, text: string): boolean {
  if (kind !== 'numeral' && (value === 1 || /^second$/i.test(text.slice(start, end)))) return false;
  return !BOUND.test(text.slice(Math.max(0, start - CONTEXT), start)) && !OPENS_RANGE.test(text.slice(end, end + 8));
}

/** Two years after the same word, or two amounts of the same thing: "330 metres" and "300 metres". */
function standsInPlace(given: Term, chunk: Chunk, claimed: Term, claim: Claim): boolean {
  if (isYear(given) !== isYear(claimed)) return false;
  const ours = surroundingsOf(claimed, claim.terms, claim.backdrop.prose);
  const theirs = surroundingsOf(given, chunk.terms, chunk.text);
  if (ours.sign !== theirs.sign) return false;
  const followsSame = ours.previous !== undefined && ours.previous === theirs.previous;
  if (isYear(claimed))
    return followsSame || (ours.previous !== undefined && ours.previous === beforeDate(given, chunk));
  if (ours.unit !== undefined && theirs.unit !== undefined) return ours.unit === theirs.unit;
  return followsSame && (ours.sign !== '' || ours.unit === theirs.unit);
}

/** The "opened" of "opened on March 31, 1889". */
function beforeDate(year: Term, { text, terms }: Chunk): string | undefined {
  const date = DAY_AND_MONTH.exec(text.slice(Math.max(0, year.start - CONTEXT), year.start))?.[0] ?? '';
  return terms.findLast(({ end }) => end <= year.start - date.length)?.key;
}

function surroundingsOf(term: Term, terms: readonly Term[], text: string) {
  const at = terms.indexOf(term);
  const [previous, next] = [terms[at - 1], terms[at + 1]];
  const isPercent = /^ ?(?:%|per ?cent)/.test(text.slice(term.end, term.end + 9));
  const isUnit = next !== undefined && !isPercent && /^[ °*-]{0,3}$/.test(text.slice(term.end, next.start));
  return {
    sign: isPercent ? '%' : (/[$€£¥]/.exec(text.charAt(term.start - 1))?.[0] ?? ''),
    previous: previous?.key,
    unit: isUnit ? next.key : undefined,
  };
}
