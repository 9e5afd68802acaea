import { type Agreement, some } from './agreement.ts';
import { MAX_ANSWER_LENGTH } from './markup.ts';
import { unifyNotation } from './notation.ts';
import { readAnswer } from './read.ts';
import { sameShape } from './same-shape.ts';

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
/** Spaces change nothing, except between digits: `1 1/2` is not `11/2`. */
const IDLE_SPACE = / (?!\d)|(?<!\d) /g;

/** Whether two answers, free of markup and not option letters, are the same. */
export function compareAnswers(answer: string, gold: string, question: string | null): Agreement {
  if (answer === gold) return true;
  if (INTEGER.test(answer) && INTEGER.test(gold)) return false;
  if (Math.max(answer.length, gold.length) > MAX_ANSWER_LENGTH) return null;
  if (unifyNotation(answer).replace(IDLE_SPACE, '') === unifyNotation(gold).replace(IDLE_SPACE, '')) return true;
  const [given, expected] = [readAnswer(answer, question), readAnswer(gold, question)];
  // A less likely reading of one side is tried only against the likeliest reading of the other.
  return some(given, (a, i) => some(i === 0 ? expected : expected.slice(0, 1), (b) => sameShape(a, b, question)));
}
