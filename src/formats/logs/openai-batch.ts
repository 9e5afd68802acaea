// The output of OpenAI's Batch API: a line for each request, in any order, that names it by `custom_id`.
import { type Fields, isFields } from '../fields.ts';
import { type Format, SIDE_COLUMNS } from './format.ts';
import { openaiChat } from './openai-chat.ts';
import { openaiResponses } from './openai-responses.ts';

/** A line of a batch's input, for OpenAI or for Anthropic. */
export function isBatchRequest(row: Fields): boolean {
  return 'custom_id' in row && isFields(row.body ?? row.params) && !('response' in row || 'result' in row);
}

export const openaiBatch: Format = {
  recognises: (row) =>
    isBatchRequest(row) ||
    ('custom_id' in row && (isFields(row.response) || (row.response === null && 'error' in row))),
  refuses: (row) =>
    isBatchRequest(row)
      ? "the file holds a batch's requests, which only give its output the questions (see --problems)"
      : undefined,
  guesses: SIDE_COLUMNS,
  read: (row, layout) => (openaiResponses.recognises(row) ? openaiResponses : openaiChat).read(row, layout),
};
