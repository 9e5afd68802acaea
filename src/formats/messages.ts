import type { Message } from '../core/trace.ts';
import { RowError } from './entry.ts';
import { isFields, optionalString, wrongType } from './fields.ts';

const THINKING_PARTS = new Set(['reasoning', 'thinking']);

export function toMessages(value: unknown): Message[] {
  if (!Array.isArray(value)) throw wrongType('"messages"', 'a list', value);
  return value.map((message, index) => toMessage(message, `messages.${index}`));
}

/** What the user last said before the assistant's last reply. */
export function questionIn(messages: readonly Message[]): string | null {
  const lastReply = messages.findLastIndex((message) => message.role === 'assistant');
  const asked = messages.findLast((message, index) => message.role === 'user' && (lastReply < 0 || index < lastReply));
  return asked?.content.trim() ? asked.content : null;
}

function toMessage(value: unknown, name: string): Message {
  if (!isFields(value)) throw wrongType(`"${name}"`, 'an object', value);
  const role = optionalString(`${name}.role`, value.role);
  if (!role) throw new RowError(`"${name}" has no "role"`);
  const { content, thinking } = flatten(value.content, `${name}.content`);
  const message: Message = { role: role.toLowerCase(), content };
  const reasoning =
    optionalString(`${name}.reasoning_content`, value.reasoning_content) ||
    optionalString(`${name}.reasoning`, value.reasoning) ||
    thinking;
  if (reasoning) message.reasoning = reasoning;
  if (Array.isArray(value.tool_calls)) message.tool_calls = value.tool_calls;
  if (typeof value.tool_call_id === 'string') message.tool_call_id = value.tool_call_id;
  return message;
}

/** Parts with no text, such as images, are dropped. */
function flatten(content: unknown, name: string): { content: string; thinking: string } {
  if (content === null || content === undefined) return { content: '', thinking: '' };
  if (typeof content === 'string') return { content, thinking: '' };
  if (!Array.isArray(content)) throw wrongType(`"${name}"`, 'a string or a list of parts', content);
  const said: string[] = [];
  const thought: string[] = [];
  for (const part of content) {
    if (typeof part === 'string') said.push(part);
    if (!isFields(part)) continue;
    const text = part.text ?? part.thinking ?? part.reasoning;
    if (typeof text === 'string') (THINKING_PARTS.has(String(part.type)) ? thought : said).push(text);
  }
  return { content: said.join('\n'), thinking: thought.join('\n') };
}
