// OpenAI's chat completions, as vLLM, llama.cpp, Ollama and OpenRouter also serve them.
import type { Message } from '../core/trace.ts';
import { type Fields, fieldsAt, isFields, stringAt, valueAt } from '../formats/fields.ts';
import { readParts } from '../formats/message-parts.ts';
import type { Endpoint } from './endpoint.ts';
import { sendJson } from './http.ts';
import type { Backend, Request, Written } from './model.ts';
import { CallError, type Delivered } from './outcome.ts';

/** vLLM needs these to leave the last turn open. llama.cpp and Ollama do so unasked. */
const CONTINUE = { continue_final_message: true, add_generation_prompt: false };

export function openAiBackend(model: string, endpoint: Endpoint): Backend {
  // OpenAI's reasoning models refuse the older name, and some other servers ignore the newer one.
  let limitName = endpoint.url.hostname === 'api.openai.com' ? 'max_completion_tokens' : 'max_tokens';
  return {
    identity: { api: 'openai', url: endpoint.shown, model },
    async generate(request, signal) {
      const body = { model, [limitName]: request.maxTokens, ...bodyOf(request) };
      try {
        return readReply(await sendJson(endpoint, body, signal));
      } catch (error) {
        const wantsNewer = error instanceof CallError && /use 'max_completion_tokens'/i.test(error.message);
        if (!wantsNewer || !('max_tokens' in body)) throw error;
        limitName = 'max_completion_tokens';
        throw new CallError('transient', error.message, 0);
      }
    },
  };
}

function bodyOf({ messages, prefill, temperature, extra }: Request): Fields {
  const turns = messages.map(toTurn);
  if (prefill === undefined) return { messages: turns, temperature, ...extra };
  return { messages: [...turns, { role: 'assistant', content: prefill }], temperature, ...CONTINUE, ...extra };
}

function toTurn({ role, content, tool_calls, tool_call_id }: Message): Fields {
  return { role, content, tool_calls, tool_call_id };
}

function readReply(json: unknown): Delivered<Written> {
  const message = isFields(json) ? valueAt(json, 'choices.0.message') : undefined;
  const content = isFields(message) ? (message.content ?? '') : undefined;
  if (!isFields(json) || !isFields(message) || (typeof content !== 'string' && !Array.isArray(content))) {
    throw new CallError('transient', 'the reply holds no message');
  }
  const finish = stringAt(json, 'choices.0.finish_reason');
  if (finish === 'error' || finish === 'abort') throw new CallError('transient', `the reply ended with "${finish}"`);
  const { said, thought } = readParts(content, 'content');
  const refusal = stringAt(message, 'refusal');
  const reasoning = stringAt(message, 'reasoning_content') || stringAt(message, 'reasoning') || thought.join('\n');
  const usage = fieldsAt(json, 'usage');
  const value: Written = { text: refusal || said.join('\n') };
  if (reasoning) value.reasoning = reasoning;
  else if (Number(valueAt(usage, 'completion_tokens_details.reasoning_tokens')) > 0) value.hidden_reasoning = true;
  return {
    status: refusal || finish === 'content_filter' ? 'refused' : finish === 'length' ? 'cut-off' : 'ok',
    value,
    usage: { input: Number(usage.prompt_tokens) || 0, output: Number(usage.completion_tokens) || 0 },
  };
}
