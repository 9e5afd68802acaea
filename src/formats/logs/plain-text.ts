// A whole file as one trace. It may open with its question, and close with its gold.
import { stringAt } from '../fields.ts';
import { turnsOf } from '../prompts.ts';
import type { Format } from './format.ts';

const QUESTION_LABEL = /^\s*(?:Question|Q|Problem):[ \t]*/i;
const WORK_LABEL = /\n(?:A|Solution|Reasoning|Response):|\nAnswer:(?![^\n]*$)/i;
const GOLD_LINE = /\n(?:Gold|Expected|Ground truth):(.+)$/i;

export const plainText: Format = {
  // The storage says what is plain text; no row does.
  recognises: () => false,

  read(row) {
    const whole = (stringAt(row, 'text') ?? '').trimEnd();
    const goldLine = GOLD_LINE.exec(whole);
    const gold = goldLine?.[1]?.trim();
    const text = whole.slice(0, goldLine?.index);
    const messages = turnsOf(text);
    if (messages) return [{ messages, gold }];
    if (!QUESTION_LABEL.test(text)) return [{ text, gold }];
    const rest = text.replace(QUESTION_LABEL, '');
    const cut = WORK_LABEL.exec(rest) ?? /\n\n/.exec(rest) ?? /\n|$/.exec(rest);
    const end = cut?.index ?? 0;
    return [{ question: rest.slice(0, end).trim(), text: rest.slice(end + (cut?.[0].length ?? 0)).trim(), gold }];
  },
};
