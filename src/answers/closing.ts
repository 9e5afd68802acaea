import type { Span } from '../core/span.ts';
import { choiceInSentence, isEquationAnswer, leadingList, picked } from './announced.ts';
import { asksForSeveral, readQuestion } from './asked.ts';
import { MAX_ANSWER_LENGTH, stripMarkup } from './markup.ts';
import { type Mention, mentionsIn } from './mentions.ts';
import { pickMention } from './pick.ts';
import { breaksOff, sentencesOf } from './sentences.ts';
import { type StatedAnswer, spanOfValue, stateWhole } from './statement.ts';

const SENTENCES_READ = 5;
const AFTERTHOUGHT =
  /^[*(_\s]*(?:(?:to |let's |let me |we can |as a |double-|quick )*(?:check|verify|verification|confirm)|(?:please |important )?note\b|let me know|if you|indeed)/i;
const CONCLUDING = /^\W*(?:so|thus|therefore|hence|in total|altogether|overall|finally|in conclusion)\b/i;
const ANNOTATION = /<<[^<>]*>>/g;

/** The answer in the closing sentences of a reply that marks none. */
export function closingAnswer(text: string, reply: Span, question: string | null): StatedAnswer | null {
  const offset = windowStart(text, reply);
  // Blanks of the same length keep the spans true.
  const window = text.slice(offset, reply.end).replace(ANNOTATION, (note) => ' '.repeat(note.length));
  const sentences = sentencesOf(window).slice(-SENTENCES_READ).reverse();
  const [last] = sentences;
  if (!last || breaksOff(window.slice(last.start, last.end))) return null;
  const asked = readQuestion(question);
  let fallback: StatedAnswer | null = null;
  for (const { start, end } of sentences) {
    const sentence = window.slice(start, end);
    if (AFTERTHOUGHT.test(sentence) && sentences.length > 1) continue;
    const named =
      choiceInSentence(sentence, offset + start, question) ??
      (asked.words ? answerInWords(sentence, offset + start, question ?? '') : null);
    if (named) return named;
    const mentions = mentionsIn(sentence);
    const pick = pickMention(sentence, mentions, asked, window.slice(0, start));
    if (!pick) continue;
    const answer = withNeighbours(sentence, mentions, pick.mention, offset + start, question);
    if (pick.score >= 0 || (CONCLUDING.test(sentence) && !pick.mention.inWords)) return answer;
    if (!pick.mention.inWords) fallback ??= answer;
  }
  return fallback;
}

/** The window opens between words, so that it never holds the tail of a number. */
function windowStart(text: string, reply: Span): number {
  const earliest = reply.end - MAX_ANSWER_LENGTH;
  if (earliest <= reply.start) return reply.start;
  const tail = text.slice(earliest, reply.end);
  const gap = [tail.indexOf('\n\n'), tail.search(/[\s。]/)].find(
    (index) => index >= 0 && index < tail.trimEnd().length,
  );
  return gap === undefined ? reply.end : earliest + gap;
}

/** Takes in the rest of a list, where the question wants one or the sentence offers alternatives. */
function withNeighbours(
  sentence: string,
  mentions: Mention[],
  mention: Mention,
  offset: number,
  question: string | null,
): StatedAnswer {
  if (isEquationAnswer(mention, question)) {
    const span = spanOfValue(sentence, { ...mention, value: mention.whole }, offset);
    return { text: mention.whole, span, marked: false, hedged: false, option: null };
  }
  const list =
    mentions.map((_, i) => leadingList(sentence, mentions.slice(i))).find((run) => run.includes(mention)) ?? [];
  const [start, end] = [list[0]?.start ?? 0, list.at(-1)?.end ?? 0];
  const whole =
    list.length > 1
      ? stateWhole(sentence.slice(start, end), { start: offset + start, end: offset + end }, question)
      : null;
  if (whole && (asksForSeveral(question) || (whole.hedged && !/, or /.test(whole.text))))
    return { ...whole, marked: false };
  return picked(sentence, mention, offset);
}

/** For who, which and whether: a yes or no, the words in bold, a name from the question, or the sentence's last word. */
function answerInWords(sentence: string, offset: number, question: string): StatedAnswer | null {
  const names = /\b(?:who|which)\b/i.test(question) ? [...sentence.matchAll(/\b\p{Lu}\p{Ll}+/gu)] : [];
  const match =
    /(?<=^\W{0,4}(?:(?:so|thus|therefore),? )?)(?:yes|no)(?=[,.!*]|$)/i.exec(sentence) ??
    /(?<=\*\*)[^*:]+(?=\*\*)/.exec(sentence) ??
    names.find(([name]) => new RegExp(`[a-z,] ${name}\\b`).test(question)) ??
    (/\bdirection\b|\bday\b/.test(question)
      ? /\b(?:(?:north|south)?(?:east|west)|north|south|[a-z]{3,6}day)(?=\W*$)/i.exec(sentence)
      : null);
  if (!match) return null;
  const start = offset + match.index;
  return {
    text: stripMarkup(match[0]),
    span: { start, end: start + match[0].length },
    marked: false,
    hedged: false,
    option: null,
  };
}
