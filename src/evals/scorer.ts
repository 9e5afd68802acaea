// The entry point luckywin/scorer, for evalite and autoevals.
import type { CheckOptions } from '../check/check-trace.ts';
import type { Result } from '../core/result.ts';
import { columnFor } from '../formats/column-names.ts';
import { isFields, listNames } from '../formats/fields.ts';
import { isChat } from '../formats/messages.ts';
import { questionInPrompt } from '../formats/prompts.ts';
import { gradeRow, settingFrom, workIn } from './grade.ts';

export interface ScorerOptions extends CheckOptions {
  /** `SoundWork` unless given. */
  name?: string;
  /** What unchecked work scores: 0 (the default), 1, or null, which evalite reports as 0. */
  unchecked?: 'fail' | 'pass' | 'skip';
}

export type Scorer = (sample: { input?: unknown; output: unknown; expected?: unknown }) => {
  name: string;
  score: number | null;
  description: string;
  metadata: { reason: string; result: Result };
};

const UNCHECKED_SCORES = { fail: 0, pass: 1, skip: null };

/** A scorer that gives 1 when the work passes and the answer is the expected one, if one is expected. */
export function soundWork({ name = 'SoundWork', unchecked = 'fail', ...options }: ScorerOptions = {}): Scorer {
  // `scorers: [soundWork]` would hand over a sample, and record a function as its score.
  if ('output' in options) throw new Error('soundWork makes a scorer, so call it: soundWork()');
  const uncheckedScore = UNCHECKED_SCORES[settingFrom(unchecked, ['fail', 'pass', 'skip'])];
  const scorer: Scorer = ({ input, output, expected = null }) => {
    const gold = partOf('expected', expected, ['gold', 'either']);
    const question = isChat(input) ? input : partOf('input', input, ['question', 'messages']);
    const row = { question: questionInPrompt(question), ...workIn(output), gold };
    const { isSound, reason, result } = gradeRow(row, options);
    return {
      name,
      score: isSound === null ? uncheckedScore : Number(isSound),
      description: 'The written work passes the checker, and the answer is not wrong.',
      metadata: { reason, result },
    };
  };
  // Braintrust labels a scorer's span with the function's name.
  return Object.defineProperty(scorer, 'name', { value: name });
}

function partOf(name: string, value: unknown, kinds: Parameters<typeof columnFor>[0][]): unknown {
  if (!isFields(value)) return value;
  const column = kinds.map((kind) => columnFor(kind, value)).find(Boolean);
  if (column === undefined) throw new Error(`"${name}" has no "${kinds[0]}"; it has ${listNames(value)}`);
  return value[column];
}
