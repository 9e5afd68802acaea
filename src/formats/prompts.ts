import type { Message } from '../core/trace.ts';
import { isChat, toChat } from './messages.ts';
import { unstring } from './python-literal.ts';

/** The start of a turn in ChatML, Llama, Gemma, DeepSeek or Anthropic's transcripts, with or without special tokens. */
const TURN = new RegExp(
  [
    '(?:<\\|im_start\\|>|<start_of_turn>)(\\w+)\\n',
    '<\\|start_header_id\\|>(\\w+)<\\|end_header_id\\|>',
    '<[|｜](system|user|assistant)[|｜]>',
    '(?:^|\\n)(system|user|assistant|model)(?:\\n|$)',
    '(?:^|\\n\\n)(human|user|assistant):',
    // Llama's turns, once their special tokens are gone, run on from the turn before.
    '(user|assistant)\\n\\n',
  ].join('|'),
  'gi',
);
const TURN_END = /<\|(?:im_end|eot_id|end)\|>|<end_of_turn>|<｜end▁of▁sentence｜>/g;
const EXAMPLE_START = /(?:^|\n\n)(?:Question|Q|Problem):\s*/;
const ANSWER_CUE = /\n(?:Answer|A|Solution):/;

/** The turns of a chat that was rendered as one string, or null if the text is no such thing. */
export function turnsOf(text: string): Message[] | null {
  const starts = [...text.matchAll(TURN)];
  const turns = starts.map((start, index) => {
    const role = (start.slice(1).find(Boolean) ?? '').toLowerCase();
    const content = text.slice(start.index + start[0].length, starts[index + 1]?.index);
    return { role: { human: 'user', model: 'assistant' }[role] ?? role, content: content.replace(TURN_END, '').trim() };
  });
  return turns.at(-1)?.role === 'assistant' && turns.some(({ role }) => role === 'user') ? turns : null;
}

/** The problem that a prompt poses, without its chat template, system message and worked examples. */
export function questionInPrompt(prompt: unknown): unknown {
  const value = unstring(prompt);
  const turns = isChat(value) ? toChat(value).messages : typeof prompt === 'string' ? turnsOf(prompt) : null;
  const asked = turns ? turns.findLast(({ role }) => role === 'user')?.content : prompt;
  if (typeof asked !== 'string') return asked;
  const [, ...examples] = asked.split(EXAMPLE_START);
  const last = examples.pop();
  const isFewShot = examples.length > 0 && examples.every((example) => ANSWER_CUE.test(example));
  return isFewShot ? last?.split(ANSWER_CUE)[0] : asked;
}

/** Some templates open the thinking for the model. Without that tag, thinking that never closed would pass for a reply. */
export function withOpenedThinking(prompt: unknown, completion: unknown): unknown {
  const opens = typeof prompt === 'string' && prompt.trimEnd().endsWith('<think>');
  return opens && typeof completion === 'string' && !completion.includes('think>')
    ? `<think>\n${completion}`
    : completion;
}

/** Choices that a log keeps apart from the question, lettered as the model saw them. */
export function withChoices(question: unknown, choices: unknown): unknown {
  if (typeof question !== 'string' || !Array.isArray(choices) || choices.length === 0) return question;
  if (choices.some((choice) => typeof choice === 'object')) return question;
  const lines = choices.map((choice, index) => `${String.fromCharCode(65 + index)}) ${choice}`);
  return `${question}\n\n${lines.join('\n')}`;
}
