import type { Span } from '../../core/span.ts';

/** A word or a number that carries meaning. Two terms with one key count as the same. */
export interface Term extends Span {
  key: string;
  kind: 'word' | 'name' | 'numeral';
  /** For a number in digits or in words, with "million" and the like multiplied in. */
  value?: number;
}

const list = (words: string) => words.trim().split(/\s+/);

/** Grammar, and the words with which a reply speaks of its sources. */
const FILLER = new Set(
  list(`
  a about above according additionally after again against all also although am among an and another answer any are
  around as at based be because been before being below between both but by can cannot context contexts could did do
  document documents does doing down due during each either etc even example few finally for from further furthermore
  given had has have having he her here hers herself him himself his how however i if in include included includes
  including instance into is it its itself just known like many may me mention mentioned mentions might more moreover
  most much must my no nor not note noted now of off often on once only or other others our out over overall own
  passage passages per provided reference references s said same say says several she should since so some source sources state stated states such
  t than that the their them themselves then there therefore these they this those though through thus to too under
  until up upon us various very via was we well were what when where whereas whether which while who whom whose why
  will with within would yet you your`),
);
const CARDINALS = list('zero one two three four five six seven eight nine ten eleven twelve');
const ORDINALS = list('zeroth first second third fourth fifth sixth seventh eighth ninth tenth');
const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9, bn: 1e9, trillion: 1e12 };

const UNSPACED = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}';
const NUMERAL = '(\\d{1,3}(?:[,\\u00a0\\u202f]\\d{3})+(?!\\d)(?:\\.\\d+)?|\\d+(?:[.,]\\d+)?)';
const TERM = new RegExp(
  `${NUMERAL}(?:(?:st|nd|rd|th|s)\\b| ?(${Object.keys(SCALES).join('|')})\\b)?|[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+`,
  'giu',
);
/** "Conservation" and "conserve" share this many letters. */
const STEM_LENGTH = 6;

/** The terms of a stretch of text, in order. Their spans index the whole text. */
export function termsOf(text: string, { start, end }: Span = { start: 0, end: text.length }): Term[] {
  const terms: Term[] = [];
  let isFirst = true;
  for (const { 0: written, 1: digits, 2: scale, index } of text.slice(start, end).matchAll(TERM)) {
    const span = { start: start + index, end: start + index + written.length };
    const term = digits === undefined ? wordTerm(written, span, isFirst) : numeralTerm(digits, scale, span);
    if (term) terms.push(term);
    isFirst = false;
  }
  return terms;
}

export function keysOf(terms: readonly Term[]): Set<string> {
  return new Set(terms.map(({ key }) => key));
}

export function withoutAccents(text: string): string {
  return /^\p{ASCII}*$/u.test(text) ? text : text.normalize('NFKD').replace(/\p{M}/gu, '');
}

function numeralTerm(digits: string, scale: string | undefined, { start, end }: Span): Term {
  const plain = digits.replace(/[,\u00a0\u202f](?=\d{3}(?!\d))/g, '').replace(',', '.');
  const value = Number((Number(plain) * (SCALES[scale?.toLowerCase() ?? ''] ?? 1)).toPrecision(15));
  return { start, end, key: String(value), kind: 'numeral', value };
}

function wordTerm(written: string, { start, end }: Span, isFirst: boolean): Term | null {
  const word = withoutAccents(written).toLowerCase();
  if (FILLER.has(word)) return null;
  const value = Math.max(CARDINALS.indexOf(word), ORDINALS.indexOf(word));
  if (value >= 0) return { start, end, key: String(value), kind: 'word', value };
  return { start, end, key: stemOf(word), kind: !isFirst && /^\p{Lu}/u.test(written) ? 'name' : 'word' };
}

function stemOf(word: string): string {
  const singular = word.length > 3 ? word.replace(/ie[sd]$/, 'y').replace(/(?<!s)s$/, '') : word;
  return singular
    .replace(/(?<=...)(?:ing|ed|ly|ion|ment|er|al|ity|ive)$/, '')
    .replace(/(?<=...)[ey]$/, '')
    .replace(/(.)\1$/, '$1')
    .slice(0, STEM_LENGTH);
}
