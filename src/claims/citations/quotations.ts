import type { Span } from '../../core/span.ts';
import type { Chunk } from './chunk.ts';
import type { Claim } from './claim.ts';
import { withoutAccents } from './terms.ts';

export interface Quotation extends Span {
  text: string;
}

const QUOTED = /“([^“”\n]+)”|(?<![\p{L}\d])"(?=\S)([^"\n]+)(?<=\S)"|«([^«»\n]+)»/gu;
/** What an editor leaves out of a quotation or puts into it. */
const GAP = /\.\.\.|…|\[[^\]]*\]/;
const NOT_FROM_SOURCE =
  /\b(?:such as|like|e\.g\.|for (?:example|instance)|ask(?:ing)?|saying|try|means?|meaning|translat\w+|(?:could|can|might|may) (?:say|be|write))\b[^.]{0,80}$/i;
/** Fewer words in quotes are a term or a name. */
const MIN_WORDS = 3;
/** The "chicken or egg" debate. */
const NAMES_A_TERM = /\b(?:the|an?|of|so-called|term|phrase|known as) $/i;
const MAX_TERM_WORDS = 4;

/** What the claim gives as a source's own words: not titles, examples, or words of the question. */
export function quotationsIn({ text, start, backdrop }: Claim): Quotation[] {
  return [...text.matchAll(QUOTED)].flatMap(({ 0: whole, index }) => {
    const quoted = whole.slice(1, -1);
    const words = quoted.match(/[\p{L}\d][\p{L}\d'’-]*/gu) ?? [];
    const isTitle = words.every((word) => !/^\p{Ll}{4}/u.test(word));
    if (words.length < MIN_WORDS || isTitle || NOT_FROM_SOURCE.test(text.slice(0, index))) return [];
    if (words.length <= MAX_TERM_WORDS && NAMES_A_TERM.test(text.slice(0, index))) return [];
    if (lettersOf(backdrop.question).includes(lettersOf(quoted))) return [];
    return [{ text: quoted, start: start + index, end: start + index + whole.length }];
  });
}

const letters = new WeakMap<Chunk, string>();

/** Case, accents, spacing and punctuation may differ. */
export function holdsQuotation(chunk: Chunk, { text }: Quotation): boolean {
  const held = letters.get(chunk) ?? lettersOf(`${chunk.title} ${chunk.text.replace(/\[\d+\]/g, '')}`);
  letters.set(chunk, held);
  return text.split(GAP).every((piece) => held.includes(lettersOf(piece)));
}

function lettersOf(text: string): string {
  return withoutAccents(text)
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '');
}
