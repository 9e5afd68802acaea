const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const SCALES: ReadonlyMap<string, number> = new Map([
  ['hundred', 1e2],
  ['thousand', 1e3],
  ['million', 1e6],
  ['billion', 1e9],
  ['trillion', 1e12],
]);

/** Words that multiply the number before them. */
export const MULTIPLIERS: ReadonlyMap<string, number> = new Map([...SCALES, ['dozen', 12], ['万', 1e4], ['亿', 1e8]]);

const DENOMINATORS: ReadonlyMap<string, number> = new Map([
  ['half', 2],
  ['third', 3],
  ['quarter', 4],
  ['fourth', 4],
  ['fifth', 5],
  ['sixth', 6],
  ['seventh', 7],
  ['eighth', 8],
  ['ninth', 9],
  ['tenth', 10],
]);

const BELOW_HUNDRED = `(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})\\b`;
const SCALED = `(?: (?:${[...SCALES.keys()].join('|')})\\b(?:(?: and)? ${BELOW_HUNDRED})?){0,8}`;
const FRACTION = `(?: and a half\\b|[- ](?:${[...DENOMINATORS.keys()].join('|')})s?\\b)?`;
const NUMBER_IN_WORDS = new RegExp(`(negative )?(${BELOW_HUNDRED}${SCALED})(${FRACTION})`, 'iy');

/** Reads an English number such as "two hundred and five" or "three quarters" that begins at `start`. */
export function numberInWordsAt(text: string, start: number): { digits: string; end: number } | null {
  NUMBER_IN_WORDS.lastIndex = start;
  const match = NUMBER_IN_WORDS.exec(text);
  if (!match) return null;
  const [all, negative, whole = '', fraction = ''] = match;
  const denominator = DENOMINATORS.get(fraction.slice(1).toLowerCase().replace(/s$/, ''));
  const part = denominator ? `/${denominator}` : fraction && '.5';
  return { digits: `${negative ? '-' : ''}${wholeNumber(whole)}${part}`, end: start + all.length };
}

function wholeNumber(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[- ]/)) {
    const scale = SCALES.get(word);
    if (scale === 100) {
      group *= scale;
    } else if (scale) {
      total += group * scale;
      group = 0;
    } else if (word !== 'and') {
      group += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : SMALL.indexOf(word);
    }
  }
  return total + group;
}
