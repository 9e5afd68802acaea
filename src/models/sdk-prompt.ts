import type { LanguageModelV3Message, LanguageModelV3ToolCallPart } from '@ai-sdk/provider';
import type { Message } from '../core/trace.ts';
import { type Fields, isFields, stringAt } from '../formats/fields.ts';
import type { Prompt } from './model.ts';

export function toSdkPrompt({ messages, prefill }: Prompt): LanguageModelV3Message[] {
  return [...messages, ...(prefill ? [{ role: 'assistant', content: prefill }] : [])].map(toTurn);
}

function toTurn({ role, content, tool_calls = [], tool_call_id = '' }: Message): LanguageModelV3Message {
  const text = { type: 'text', text: content } as const;
  if (role === 'system' || role === 'developer') return { role: 'system', content };
  if (role === 'assistant') return { role, content: [...(content ? [text] : []), ...tool_calls.map(toCall)] };
  if (role !== 'tool') return { role: 'user', content: [text] };
  const output = { type: 'text', value: content } as const;
  return { role, content: [{ type: 'tool-result', toolCallId: tool_call_id, toolName: '', output }] };
}

function toCall(written: unknown): LanguageModelV3ToolCallPart {
  const call = isFields(written) ? written : {};
  return {
    type: 'tool-call',
    toolCallId: stringAt(call, 'id') ?? '',
    toolName: stringAt(call, 'function.name') ?? '',
    input: toInput(stringAt(call, 'function.arguments') ?? '{}'),
  };
}

/** Some logs hold bare code where the APIs want an object. */
function toInput(written: string): Fields {
  try {
    const input: unknown = JSON.parse(written);
    return isFields(input) ? input : { input };
  } catch {
    return { input: written };
  }
}
