import { fingerprint } from '../core/hash.ts';
import type { Trace } from '../core/trace.ts';
import type { Fields } from '../formats/fields.ts';
import { type Model, type Reply, wholeText } from '../models/model.ts';
import { type Posing, pose } from './posing.ts';

export interface Sampling extends Posing {
  model: string;
  samples: number;
  seed: number;
}

/**
 * Gives a problem's rows in our format. A call that brought no answer gives no row, unless it was cut off, which its
 * row then says. Call it in the problems' order: those with equal prompts are told apart by that, and share no reply.
 */
export function samplerOf(model: Model, sampling: Sampling): (problem: Trace) => Promise<Fields[]> {
  const copies = new Map<string, number>();
  return async (problem) => {
    const messages = pose(problem, sampling);
    const hash = fingerprint(JSON.stringify(messages));
    const copy = copies.get(hash) ?? 0;
    copies.set(hash, copy + 1);
    const rows = Array.from({ length: sampling.samples }, async (_, index) => {
      const reply = await model({ messages, draw: `${sampling.seed}/${index}${copy > 0 ? `/${copy}` : ''}` });
      return toRow(problem, String(index), sampling.model, reply) ?? [];
    });
    return (await Promise.all(rows)).flat();
  };
}

export function toRow(problem: Trace, name: string, model: string, reply: Reply): Fields | null {
  if (reply.status !== 'ok' && reply.status !== 'cut-off') return null;
  const { problem_id, question, gold, other_golds, sources, tests } = problem;
  // No hint was shown, whatever the problem's row says.
  const meta = Object.entries(problem.meta).filter(([field]) => !/^hint(?:$|[._])/.test(field));
  return {
    id: `${problem_id}/${name}`,
    problem_id,
    model,
    question,
    text: wholeText(reply.value),
    gold: (other_golds ? [gold, ...other_golds] : gold) ?? undefined,
    cut_off: reply.status === 'cut-off' || undefined,
    hidden_reasoning: reply.value.hidden_reasoning,
    sources,
    tests: tests?.cases,
    test_setup_code: tests?.setup,
    entry_point: tests?.entry_point,
    language: tests?.language,
    ...Object.fromEntries(meta),
    call: reply.call,
  };
}
