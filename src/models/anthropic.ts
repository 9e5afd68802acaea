// Anthropic's Messages API.
import type { Message } from '../core/trace.ts';
import { type Fields, fieldsAt, isFields, stringAt } from '../formats/fields.ts';
import { readParts } from '../formats/message-parts.ts';
import type { Endpoint } from './endpoint.ts';
import { type KeyHeaders, sendJson } from './http.ts';
import type { Backend, Request, Written } from './model.ts';
import { CallError, type Delivered } from './outcome.ts';

const headers: KeyHeaders = (key) => ({ 'anthropic-version': '2023-06-01', ...(key && { 'x-api-key': key }) });

export function anthropicBackend(model: string, endpoint: Endpoint): Backend {
  return {
    identity: { api: 'anthropic', url: endpoint.shown, model },
    generate: async (request, signal) =>
      readReply(await sendJson(endpoint, { model, ...bodyOf(request) }, signal, headers)),
  };
}

function bodyOf({ messages, prefill, maxTokens, temperature, extra }: Request): Fields {
  const isSystem = ({ role }: Message) => role === 'system' || role === 'developer';
  const system = messages.filter(isSystem).map(({ content }) => content);
  const turns = messages.filter((message) => !isSystem(message)).map(toTurn);
  // The API refuses a prefill that ends in white space.
  if (prefill?.trim()) turns.push({ role: 'assistant', content: prefill.trimEnd() });
  const toolNames = new Set(messages.flatMap(toolUses).map(({ name }) => name));
  const tools = [...toolNames].map((name) => ({ name, input_schema: { type: 'object' } }));
  return {
    max_tokens: maxTokens,
    temperature,
    ...(system.length > 0 && { system: system.join('\n\n') }),
    messages: turns,
    ...(tools.length > 0 && { tools, tool_choice: { type: 'none' } }),
    ...extra,
  };
}

function toTurn(message: Message): Fields {
  const { role, content, tool_call_id } = message;
  if (role === 'tool') return { role: 'user', content: [{ type: 'tool_result', tool_use_id: tool_call_id, content }] };
  const uses = toolUses(message);
  if (uses.length === 0) return { role, content };
  return { role, content: content.trim() ? [{ type: 'text', text: content }, ...uses] : uses };
}

function toolUses({ tool_calls = [] }: Message): Fields[] {
  return tool_calls.filter(isFields).map((call) => ({
    type: 'tool_use',
    id: call.id,
    name: stringAt(call, 'function.name'),
    input: toInput(stringAt(call, 'function.arguments') ?? '{}'),
  }));
}

function toInput(written: string): Fields {
  try {
    const input: unknown = JSON.parse(written);
    return isFields(input) ? input : { input };
  } catch {
    return { input: written };
  }
}

function readReply(json: unknown): Delivered<Written> {
  if (!isFields(json) || !Array.isArray(json.content)) throw new CallError('transient', 'the reply holds no message');
  const { said, thought, hidden } = readParts(json.content, 'content');
  const stop = json.stop_reason;
  const isCut = stop === 'max_tokens' || stop === 'model_context_window_exceeded' || stop === 'pause_turn';
  const usage = fieldsAt(json, 'usage');
  const value: Written = { text: said.join('') };
  if (thought.length > 0) value.reasoning = thought.join('\n');
  if (hidden) value.hidden_reasoning = true;
  return {
    status: stop === 'refusal' ? 'refused' : isCut ? 'cut-off' : 'ok',
    value,
    usage: { input: Number(usage.input_tokens) || 0, output: Number(usage.output_tokens) || 0 },
  };
}
