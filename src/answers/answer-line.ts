import { leadingList } from './announced.ts';
import { markersIn } from './markers.ts';
import { MAX_ANSWER_LENGTH, stripMarkup } from './markup.ts';
import { mentionsIn } from './mentions.ts';
import { sentencesOf } from './sentences.ts';

const SIGNED_NUMBER = /^(?:####|A:) -?\d+$/;
const SIGN_OFF = /I hope it is correct\.?/;
const REASONING =
  /\b(?:because|since|as|if|but|wait|which|plus|minus|times|twice|half|double[ds]?|divid\w+|multipl\w+|add(?:s|ed|ing)?|subtract\w*)\b|[因由]/i;
const CALCULATION = /^[^=]*\d[^=]*[=≈].*\d|^[\d.,]+ ?(?:[-+*×÷x]|\\times|\\cdot|\\div) ?[\d.,]+(?:$| ?[-+*×÷/])/;
const NAMING = /^[A-Za-z]+(?:_\{?\w+\}?|\(\w+\))? ?=/;

/** Whether a line announces the answer and holds no calculation or other reasoning. */
export function statesOnlyAnswer(line: string): boolean {
  if (SIGNED_NUMBER.test(line)) return true;
  if (line.length > MAX_ANSWER_LENGTH) return false;
  const markers = markersIn(line, { start: 0, end: line.length });
  const marker = markers.at(-1);
  if (!marker && !line.includes('\\boxed')) return false;
  const unmarked = markers
    .reduceRight((text, { start, end }) => `${text.slice(0, start)} ${text.slice(end)}`, line)
    .replace(SIGN_OFF, '');
  if (marker?.kind === 'sign' && /^\W*\d+[.):] ?\**\p{L}|\p{L}{2}.* \p{L}{2}|Step/u.test(line.slice(marker.end)))
    return false;
  const sentences = sentencesOf(unmarked)
    .map(({ start, end }) => unmarked.slice(start, end))
    .filter((sentence) => /[\p{L}\d]/u.test(stripMarkup(sentence)));
  const [sentence = ''] = sentences;
  if (sentences.length > 1 || REASONING.test(sentence)) return false;
  const mentions = mentionsIn(sentence);
  return (
    leadingList(sentence, mentions).length === mentions.length &&
    !mentions.some(({ whole }) => CALCULATION.test(whole.replace(NAMING, '').trim()))
  );
}
