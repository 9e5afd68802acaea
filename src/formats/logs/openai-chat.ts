// OpenAI's chat completions, as vLLM, DeepSeek and most other servers also return them, and the older text completions.
import { type Fields, isFields, objectsAt, valueAt } from '../fields.ts';
import { questionInPrompt } from '../prompts.ts';
import {
  billsHiddenReasoning,
  callFields,
  failedCall,
  isLengthLimit,
  requestIn,
  requestMessages,
  responseIn,
} from './api-call.ts';
import { type Format, SIDE_COLUMNS } from './format.ts';

function isCompletion(value: Fields): boolean {
  const [choice] = objectsAt(value, 'choices');
  return choice !== undefined && (isFields(choice.message) || ('text' in choice && 'finish_reason' in choice));
}

export const openaiChat: Format = {
  recognises: (row) => responseIn(row, isCompletion) !== undefined,
  guesses: SIDE_COLUMNS,

  read(row) {
    const response = responseIn(row, isCompletion);
    if (!response) throw failedCall(row, 'chat completion');
    const billed = valueAt(response, 'usage.completion_tokens_details.reasoning_tokens');
    const { prompt } = requestIn(row);
    return objectsAt(response, 'choices').map((choice) => {
      const reply = { role: 'assistant', ...(isFields(choice.message) ? choice.message : { content: choice.text }) };
      return {
        ...callFields(row, response),
        question: typeof prompt === 'string' ? questionInPrompt(prompt) : undefined,
        messages: [...requestMessages(row), reply],
        cut_off: isLengthLimit(choice.finish_reason),
        hidden_reasoning: billsHiddenReasoning(billed, [reply]),
      };
    });
  },
};
