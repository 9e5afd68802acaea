import type { FormatName } from '../read-options.ts';
import { anthropic } from './anthropic.ts';
import type { Format } from './format.ts';
import { inspect } from './inspect.ts';
import { lighteval } from './lighteval.ts';
import { lmEval } from './lm-eval.ts';
import { openaiBatch } from './openai-batch.ts';
import { openaiChat } from './openai-chat.ts';
import { openaiResponses } from './openai-responses.ts';
import { plainText } from './plain-text.ts';
import { preference } from './preference.ts';
import { promptfoo } from './promptfoo.ts';
import { table } from './table.ts';
import { trl } from './trl.ts';
import { verl } from './verl.ts';

export type LogFormatName = Exclude<FormatName, 'luckywin'>;

/** In the order in which they are tried: a harness's row can hold an API's response, so harnesses come first. */
export const FORMATS: Record<LogFormatName, Format> = {
  'lm-eval': lmEval,
  inspect,
  promptfoo,
  lighteval,
  anthropic,
  'openai-batch': openaiBatch,
  'openai-responses': openaiResponses,
  'openai-chat': openaiChat,
  preference,
  verl,
  trl,
  text: plainText,
  table,
};
