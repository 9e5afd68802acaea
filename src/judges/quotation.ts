import type { Span } from '../core/span.ts';

/** What a model changes when it copies, to no effect on the meaning. */
const IGNORED = /[\s$"'`“”‘’\\]/;
const ALIKE: Record<string, string> = { '×': '*', '·': '*', '−': '-', '–': '-', '÷': '/' };
const ELLIPSIS = /\.{3}|…/;
const STEP_LABEL = /^["“`]?\s*(?:\[step \d+\]|step \d+ ?[:.])\s*/i;

/** Anything less would be found in almost any step. */
const TELLING = /.{5}|\d.\d|\d\d/;

function squeezed(text: string): { letters: string; offsets: number[] } {
  const offsets: number[] = [];
  let letters = '';
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (IGNORED.test(character)) continue;
    letters += ALIKE[character] ?? character.toLowerCase().charAt(0);
    offsets.push(at);
  }
  return { letters, offsets };
}

/** Where a quotation stands in a stretch of the text. It may leave out its middle with "…", and nothing else. */
export function locateQuotation(quotation: string, text: string, within: Span): Span | null {
  const { letters, offsets } = squeezed(text.slice(within.start, within.end));
  const parts = quotation
    .replace(STEP_LABEL, '')
    .split(ELLIPSIS)
    .map((part) => squeezed(part).letters.replace(/\.$/, ''))
    .filter((part) => part !== '');
  if (!parts.some((part) => TELLING.test(part) || part === letters.replace(/\.$/, ''))) return null;
  let [start, end] = [-1, 0];
  for (const part of parts) {
    const at = indexOfWhole(part, end, letters, offsets);
    if (at < 0) return null;
    if (start < 0) start = at;
    end = at + part.length;
  }
  return { start: within.start + (offsets[start] ?? 0), end: within.start + (offsets[end - 1] ?? 0) + 1 };
}

/** "3 + 9 = 4" is not a quotation of "33 + 9 = 42". */
function indexOfWhole(part: string, from: number, letters: string, offsets: readonly number[]): number {
  const cutsNumber = (at: number) =>
    /^\d\d$/.test(letters.slice(Math.max(0, at - 1), at + 1)) && offsets[at] === (offsets[at - 1] ?? 0) + 1;
  let at = letters.indexOf(part, from);
  while (at >= 0 && (cutsNumber(at) || cutsNumber(at + part.length))) at = letters.indexOf(part, at + 1);
  return at;
}
