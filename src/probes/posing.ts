// How a problem is put to a model.
import type { Message, SourceText, Trace } from '../core/trace.ts';

export interface Posing {
  system?: string;
  /** Holds `{question}`, and may hold `{sources}`. */
  prompt?: string;
}

export const ANSWER_LINE = 'End with a line that starts with "Final answer:".';
const STEPS = `Work step by step, one step to a line. ${ANSWER_LINE}`;
const CITE = `Answer from the sources. After each claim, cite its source by the id in square brackets. ${ANSWER_LINE}`;
const CODE = 'Work step by step, and then give the whole solution in one fenced code block.';

/** Fills each `{name}` in one pass, so that a value is never read as a template. Other braces stay. */
export function fill(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? String(values[name]) : whole));
}

/** Sources without ids are numbered from 1, and keep their numbers when others are taken away. */
function withIds(sources: readonly SourceText[]): (SourceText & { id: string })[] {
  return sources.map((source, index) => ({ ...source, id: source.id ?? String(index + 1) }));
}

/** The turns before the model's work. A chat is posed as it was, and any other problem by the template. */
export function pose(trace: Trace, { system, prompt }: Posing): Message[] {
  const turns = chatPrompt(trace) ?? [{ role: 'user', content: questionText(trace, prompt) }];
  if (system === undefined) return turns;
  return [{ role: 'system', content: system }, ...turns.filter(({ role }) => role !== 'system')];
}

function chatPrompt({ messages = [], sources }: Trace): Message[] | null {
  const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
  const isAnswered = messages.at(-1)?.role !== 'user';
  const asked = messages.findLastIndex(({ role }, at) => role === 'user' && (!isAnswered || at < lastReply));
  // Sources that the row holds apart would be missing from the chat.
  return asked < 0 || sources ? null : messages.slice(0, asked + 1);
}

function questionText({ question, sources, tests }: Trace, template: string | undefined): string {
  const shown = withIds(sources ?? []).map(({ id, title, text }) => `[${id}] ${title ? `${title}: ` : ''}${text}`);
  const body = template ?? `{question}\n\n${tests ? CODE : sources ? CITE : STEPS}`;
  const lead = shown.length > 0 && !body.includes('{sources}') ? 'Sources:\n{sources}\n\n' : '';
  return fill(lead + body, { question: question ?? '', sources: shown.join('\n\n') });
}

/** Adds to what the user last said. */
export function withAdded(turns: readonly Message[], text: string): Message[] {
  const last = turns.at(-1);
  if (last?.role !== 'user') return [...turns, { role: 'user', content: text }];
  return [...turns.slice(0, -1), { ...last, content: `${last.content}\n\n${text}` }];
}
