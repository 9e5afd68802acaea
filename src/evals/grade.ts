import { type CheckOptions, checkTrace, validateOptions } from '../check/check-trace.ts';
import type { Result } from '../core/result.ts';
import { columnFor } from '../formats/column-names.ts';
import { type Fields, isFields, listNames, wrongType } from '../formats/fields.ts';
import { isChat, isMessage } from '../formats/messages.ts';
import { toTrace } from '../formats/to-trace.ts';

export interface Grade {
  /** Null when the work is unchecked, or the answer cannot be compared with the gold. */
  isSound: boolean | null;
  /** The evidence, for a person. */
  reason: string;
  result: Result;
}

const MAX_SHOWN = 3;

/** Sound work passes the checker and, where there is a gold, gives it. */
export function gradeRow(row: Fields, options: CheckOptions): Grade {
  validateOptions(options);
  const result = checkTrace(toTrace(row), options);
  const { verdict, correct, gold, outcome } = result;
  const isDecided = verdict === 'pass' && (gold === null || correct === true);
  const isSound = verdict === 'fail' || correct === false ? false : isDecided || null;
  return { isSound, reason: `${outcome ?? verdict}: ${evidenceOf(result).join('; ')}`, result };
}

function evidenceOf({ answer, gold, correct, findings, support, unchecked }: Result): string[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  return [
    ...(correct === false ? [`the answer is ${answer ?? 'missing'}, and the gold is ${gold}`] : []),
    ...(correct === null && gold !== null ? [`the answer ${answer} could not be compared with the gold ${gold}`] : []),
    ...errors.slice(0, MAX_SHOWN).map(({ step, message }) => `step ${step + 1}: ${message}`),
    ...(unchecked ? [unchecked.message] : []),
    ...(errors.length === 0 ? support.slice(-MAX_SHOWN).map(({ quote }) => quote) : []),
  ];
}

/** The fields of a trace that hold a task's output: text, a chat, a message, or an object with work and an answer. */
export function workIn(output: unknown): Fields {
  if (typeof output === 'string' || typeof output === 'number') return { text: String(output) };
  if (isChat(output)) return { messages: output };
  if (isMessage(output)) return { messages: [output] };
  if (Array.isArray(output)) return { steps: output };
  if (!isFields(output)) throw wrongType('the output', 'text, a chat or an object', output);
  const [steps, messages, text, reasoning] = (['steps', 'messages', 'text', 'reasoning'] as const).map(
    (kind) => output[columnFor(kind, output) ?? ''],
  );
  const answer = output[columnFor('answer', output) ?? columnFor('either', output) ?? ''];
  if (typeof reasoning === 'string' && typeof text === 'string') {
    return { text: `<think>\n${reasoning}\n</think>\n${text}`, answer };
  }
  const work = steps ?? messages ?? text ?? reasoning;
  if (work !== undefined) return { ...workIn(work), answer };
  throw new Error(`the output has no "text", "steps", "messages" or "reasoning"; it has ${listNames(output)}`);
}

/** Settings come from YAML and plain JavaScript too, where nothing has checked them. */
export function settingFrom<Choice extends string>(value: unknown, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === value);
  if (choice === undefined) throw new Error(`"unchecked" must be one of ${choices.join(', ')}`);
  return choice;
}
