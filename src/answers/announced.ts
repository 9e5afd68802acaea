import type { Span } from '../core/span.ts';
import { readQuestion } from './asked.ts';
import type { Marker } from './markers.ts';
import { MAX_ANSWER_LENGTH, stripMarkup } from './markup.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import { namedOption, optionsOf } from './options.ts';
import { pickMention } from './pick.ts';
import { sentencesOf } from './sentences.ts';
import { hedges, type StatedAnswer, spanOfValue, stateChoice, stateWhole, withoutCountedWords } from './statement.ts';
import { readUnit } from './units.ts';

const FILLER =
  /(?:[\s:：≈~]|\*\*|(?:therefore|thus|then|indeed|simply|just|exactly|approximately|about|roughly|clearly|either|equal to)\b,?){0,40}/iy;
const CLOSING_TAG = /<\/(?:final_)?answer>|<\|end_of_box\|>/i;
const EXPLANATION = /,? (?:because|since|as|which|where|so)\b|[,;] [A-Za-z]{2}| \([A-Za-z]/;
const LIST_GLUE = /^\*{0,2}(?:[,;]|,? (?:and|or(?: maybe| perhaps| possibly)?|oder|ou)|[或和、，]) ?\*{0,2}$/;
const REMARK =
  /^(?:correct|right|wrong|incorrect|reasonable|consistent|valid|not|in|as|given|shown|below|above|also|still|that|the same|expected|required|supposed|an? |rounded|expressed|here|let|we|i )/i;
const MAX_WORDS = 12;

/** The answer that a marker announces, or null when what follows is something else. */
export function announcedBy(marker: Marker, text: string, reply: Span, question: string | null): StatedAnswer | null {
  FILLER.lastIndex = marker.end;
  const start = marker.end + (FILLER.exec(text)?.[0].length ?? 0);
  const window = text.slice(start, Math.min(reply.end, start + MAX_ANSWER_LENGTH));
  const [payload = ''] = window.split(CLOSING_TAG, 1);
  if (payload.length === MAX_ANSWER_LENGTH && !/\s/.test(payload)) return oversized(text, start);
  if (marker.kind === 'sign' && !isSignedAnswer(text, marker, payload, start + payload.length === reply.end))
    return null;
  const sentence = payload.slice(0, sentencesOf(payload)[0]?.end ?? 0);
  const span = { start, end: start + sentence.replace(/[.。*\s]+$/, '').length };
  const plain = stripMarkup(sentence);
  const choice = stateChoice(plain, span, question) ?? choiceInSentence(sentence, start, question);
  if (choice || plain === '') return choice;
  const mentions = mentionsIn(sentence);
  const [lead] = mentions;
  if (lead?.start === 0) return leadingValue(sentence, mentions, start, question);
  const earlier = text.slice(Math.max(reply.start, marker.start - 400), marker.start);
  const pick = lead && pickMention(sentence, mentions, readQuestion(question), earlier);
  const isRemark = marker.kind !== 'tag' && REMARK.test(plain) && (marker.kind === 'phrase' || !pick);
  if (isRemark || (marker.kind === 'sign' && plain.includes(' '))) return null;
  if (pick && (pick.score >= 0 || !pick.mention.inWords) && !/^(?:yes|no)[,.]/i.test(plain)) {
    return picked(sentence, pick.mention, start);
  }
  const [words = ''] = plain.split(/,? (?:because|since)\b|(?<=^yes|^no)[,.]/i, 1);
  if (marker.kind !== 'tag' && (words.split(' ').length > MAX_WORDS || words.endsWith(':'))) return null;
  return stateWhole(words, span, question);
}

export function picked(sentence: string, mention: Mention, offset: number): StatedAnswer {
  const text = withoutCountedWords(mention.value);
  const span = spanOfValue(sentence, { ...mention, value: text }, offset);
  return { text, span, marked: false, hedged: false, option: null };
}

export function choiceInSentence(sentence: string, offset: number, question: string | null): StatedAnswer | null {
  if (!/\b[A-J]\b/.test(sentence)) return null;
  const options = optionsOf(question);
  const named = namedOption(sentence, options);
  if (!named) return null;
  const span = { start: offset + named.index, end: offset + named.index + 1 };
  return { text: named.letter, span, marked: false, hedged: false, option: options.get(named.letter) ?? null };
}

/** "#### 1. Count the pens" is a heading, and "A: 5" before "B: 7" is an entry in a list. */
function isSignedAnswer(text: string, marker: Marker, payload: string, reachesEnd: boolean): boolean {
  if (reachesEnd && !payload.trim().includes('\n')) return true;
  const [line = ''] = payload.split('\n', 1);
  return text[marker.start] === '#' && !/^\d+[.):] ?\**\p{L}|\p{Lu}\p{Ll}|:/u.test(line);
}

/** Cutting a huge number short would change its value. */
function oversized(text: string, start: number): StatedAnswer {
  const word = /\S*/y;
  word.lastIndex = start;
  const written = (word.exec(text)?.[0] ?? '').replace(/\.$/, '');
  return { text: written, span: { start, end: start + written.length }, marked: true, hedged: false, option: null };
}

function leadingValue(
  sentence: string,
  mentions: Mention[],
  offset: number,
  question: string | null,
): StatedAnswer | null {
  const listed = leadingList(sentence, mentions);
  const last = listed.at(-1);
  if (!last) return null;
  const rest = sentence.slice(last.end);
  if (listed.length > 1)
    return stateWhole(sentence.slice(0, last.end), { start: offset, end: offset + last.end }, question);
  const [clause = ''] = rest.split(EXPLANATION, 1);
  const rivals = mentions.filter((mention) => mention.start < last.end + clause.length);
  if (rivals.length > 1) {
    const whole = stripMarkup(sentence.slice(0, last.end + clause.length));
    if (hedges(whole, question) || isCompound(whole))
      return stateWhole(whole, { start: offset, end: offset + last.end + clause.length }, question);
    const [lead, best] = [[last], rivals].map((some) => pickMention(sentence, some, readQuestion(question), ''));
    if (lead && best && best.score > lead.score + 2) return picked(sentence, best.mention, offset);
  }
  // "10 + John's age" is not 10.
  if (/^ ?[+×]/.test(clause)) return stateWhole(sentence, { start: offset, end: offset + sentence.length }, question);
  const unit = stripMarkup(clause);
  const value = isEquationAnswer(last, question) ? last.whole : withoutCountedWords(last.value);
  return {
    text: readUnit(unit) ? `${value} ${unit}` : value,
    span: spanOfValue(sentence, { ...last, value }, offset),
    marked: true,
    hedged: hedges(value, question),
    option: null,
  };
}

/** The first mention, and those that follow it as in "1, 2 and 3". */
export function leadingList(sentence: string, mentions: Mention[]): Mention[] {
  const end = mentions.findIndex(
    (mention, i) => i > 0 && !LIST_GLUE.test(sentence.slice(mentions[i - 1]?.end, mention.start)),
  );
  return end < 0 ? mentions : mentions.slice(0, end);
}

/** "2 hours and 15 minutes" is one value. */
function isCompound(text: string): boolean {
  const [, first = '', second = ''] = /^\d+ (\p{L}+),? (?:and )?\d+ (\p{L}+)$/u.exec(text) ?? [];
  const dimension = readUnit(first)?.dimension;
  return dimension !== undefined && dimension === readUnit(second)?.dimension;
}

/** Whether the equation itself is the answer, and not just its right side. */
export function isEquationAnswer({ whole, value }: Mention, question: string | null): boolean {
  const sides = whole.split('=');
  if (sides.length !== 2 || !/(?<![A-Za-z\\])[xyz](?![A-Za-z])/.test(sides[0] ?? '')) return false;
  return /(?<![A-Za-z\\])[xyz](?![A-Za-z])/.test(value) || readQuestion(question).equation;
}
