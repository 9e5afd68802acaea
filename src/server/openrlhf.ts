// OpenRLHF's remote reward: `{ query, prompts, labels }` in, and lists of numbers out.
import { messageOf } from '../formats/entry.ts';
import { isFields, isGiven, wrongType } from '../formats/fields.ts';
import { unwrapGold } from '../formats/logs/verl.ts';
import { questionInPrompt, withOpenedThinking } from '../formats/prompts.ts';
import { toTrace } from '../formats/to-trace.ts';
import type { Weights } from '../reward/weights.ts';
import { badField, Refusal } from './refusal.ts';
import { listOf } from './requests.ts';
import { FIGURE_NAMES, type Figures, type Task } from './task.ts';

const END_TOKENS =
  '<[|｜](?:im_end|eot_id|end|endoftext|end_of_text|return|end▁of▁sentence)[|｜]>|<end_of_turn>|<eos>|</s>|<pad>';
const TRAILING_TOKEN = new RegExp(`(?:${END_TOKENS})$`);
const SPECIAL_TOKEN = new RegExp(`${END_TOKENS}|<[|｜]begin[_▁]of[_▁](?:text|sentence)[|｜]>|<s>|<bos>`, 'g');
const CUT_CHARACTER = /^\uFFFD+/;
const LONGEST_TOKEN = 24;
/** What is left of a prompt that was cut to fit must be this long to be told from chance. */
const SHORTEST_PROMPT_END = 32;

export function openRlhfTask(body: unknown, weights: Weights): Task {
  if (!isFields(body)) throw badField('', wrongType('the body', 'an object', body).message);
  const count = Array.isArray(body.query) ? body.query.length : 0;
  const [queries = [], prompts = []] = ['query', 'prompts'].map((name) => stringsIn(name, body[name], count));
  const labels = isGiven(body.labels) ? listOf('labels', body.labels, count) : [];
  const items = queries.map((query, index) => {
    const prompt = prompts[index] ?? '';
    const response = responseIn(query, prompt);
    if (response === null) {
      throw new Refusal(400, `"query.${index}" does not begin with "prompts.${index}"`, `query.${index}`);
    }
    const row = {
      question: questionInPrompt(prompt),
      text: withOpenedThinking(prompt, withoutEndTokens(response)),
      gold: unwrapGold(labels[index]),
    };
    try {
      return { trace: toTrace(row) };
    } catch (error) {
      // The rest of the row is known to be text.
      throw new Refusal(400, `labels.${index}: ${messageOf(error)}`, `labels.${index}`);
    }
  });
  return { reply: 'figures', items, weights };
}

function stringsIn(name: string, value: unknown, count: number): string[] {
  return listOf(name, value, count).map((item, index) => {
    if (typeof item === 'string') return item;
    throw badField('', wrongType(`"${name}.${index}"`, 'a string', item).message);
  });
}

/**
 * A query is the prompt and the response, decoded from tokens. That may add a start token, change the spacing, or
 * lose the start of a long prompt. Grading the prompt too would pay for its examples and its `\boxed{}`.
 */
function responseIn(query: string, prompt: string): string | null {
  if (query.startsWith(prompt)) return query.slice(prompt.length);
  // A space for each character keeps the offsets.
  const blank = (text: string) => ' '.repeat(text.length);
  const blanked = query.replace(SPECIAL_TOKEN, blank).replace(CUT_CHARACTER, blank);
  const asked = prompt.replace(SPECIAL_TOKEN, '').replace(/\s/g, '');
  const written = blanked.replace(/\s/g, '');
  const cut = written.startsWith(asked) ? 0 : startOfKeptPart(asked, written);
  if (cut < 0) return null;
  let end = 0;
  for (let left = asked.length - cut; left > 0; end++) if (blanked[end]?.trim()) left--;
  return query.slice(end);
}

/** Where in the prompt the query begins, or -1. */
function startOfKeptPart(prompt: string, query: string): number {
  const opening = query.slice(0, SHORTEST_PROMPT_END);
  if (opening.length < SHORTEST_PROMPT_END) return -1;
  let at = prompt.indexOf(opening);
  // Few-shot prompts repeat themselves, but not without end.
  for (let tries = 0; at >= 0 && tries < 100; tries++, at = prompt.indexOf(opening, at + 1)) {
    if (query.startsWith(prompt.slice(at))) return at;
  }
  return -1;
}

function withoutEndTokens(response: string): string {
  let text = response.trimEnd();
  for (;;) {
    const token = TRAILING_TOKEN.exec(text.slice(-LONGEST_TOKEN));
    if (!token) return text;
    text = text.slice(0, -token[0].length).trimEnd();
  }
}

/** `scores` feeds OpenRLHF's filter of prompts that are always or never solved, so it is the outcome alone. */
export function openRlhfReply(figures: readonly Figures[]) {
  const column = (name: keyof Figures) => figures.map((row) => row[name]);
  return {
    rewards: column('reward'),
    scores: column('outcome_reward'),
    extra_logs: Object.fromEntries(FIGURE_NAMES.map((name) => [name, column(name)])),
  };
}
