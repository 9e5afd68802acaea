import { readBatches } from '../formats/read.ts';
import { plural } from '../report/numbers.ts';
import { openSaved } from '../run/read-saved.ts';
import { type Comparison, Pairing, type Side } from '../stats/comparison.ts';
import { QuestionStore } from '../stats/question-store.ts';
import { EXIT } from './exit-code.ts';
import type { Format } from './options.ts';
import { print, stdoutStyle, warn } from './output.ts';
import { printCsv, printJsonLines, printJsonWithList } from './print-lists.ts';
import { type Reader, Run, type SourceFlags } from './run.ts';

export interface CompareFlags extends SourceFlags {
  format: Format;
}

export async function compareCommand(pathA: string, pathB: string, flags: CompareFlags): Promise<number> {
  if (pathA === '-' && pathB === '-') throw new Error('only one run can come from standard input');
  const runA = await Run.prepare([pathA], flags, savedOrTraces(pathA));
  const runB = await Run.prepare([pathB], flags, savedOrTraces(pathB));
  const pairing = new Pairing();
  const questions = new QuestionStore();
  const a = { input: pathA, ...(await gather(runA, 'a', pairing, flags.format === 'text' ? questions : null)) };
  const b = { input: pathB, ...(await gather(runB, 'b', pairing, null)) };
  const figures = pairing.figures();
  if (figures.problems === 0) {
    throw new Error('the runs share no problem; they are paired by problem_id, or by the question where there is none');
  }
  const comparison: Comparison = { version: 1, ...figures, a: { ...a, ...figures.a }, b: { ...b, ...figures.b } };
  warnOfMismatches(comparison);

  if (flags.format === 'json') await printJsonWithList(comparison, 'moved', pairing.moved());
  else if (flags.format === 'jsonl') await printJsonLines(pairing.moved());
  else if (flags.format === 'csv') {
    await printCsv((await import('../report/csv-columns.ts')).MOVED_COLUMNS, pairing.moved());
  } else {
    const { renderComparison } = await import('../report/compare-text.ts');
    await print(renderComparison(comparison, pairing.moved(), questions, stdoutStyle()));
  }
  return a.skipped + b.skipped > 0 ? EXIT.rowsSkipped : EXIT.done;
}

/** Saved results are taken as they are, and traces are checked. A folder with both would count each trace twice. */
function savedOrTraces(path: string): Reader {
  let holdsSaved: boolean | undefined;
  return async function* (input, options) {
    const peeked = await openSaved(input, options.onBytes);
    for await (const batch of peeked.saved ? peeked.saved : readBatches(peeked.input, options)) {
      holdsSaved ??= 'saved' in batch;
      if (holdsSaved !== 'saved' in batch)
        throw new Error(`${path} holds both traces and saved results; name one kind`);
      yield batch;
    }
  };
}

async function gather(run: Run, side: Side, pairing: Pairing, questions: QuestionStore | null) {
  const checkers = new Set<string>();
  for await (const digest of run.digests('attempts', { questions: !!questions })) {
    for (const attempt of digest.attempts) pairing.add(side, attempt);
    for (const checker of digest.checkers) checkers.add(checker);
    for (const [problem, question] of digest.questions) questions?.add(problem, question);
  }
  return { checkers: [...checkers], skipped: run.skipped };
}

function warnOfMismatches({ a, b, gold_differs }: Comparison): void {
  if (new Set([...a.checkers, ...b.checkers]).size > 1) {
    const checkers = `A was checked with ${a.checkers.join(' and ')}, and B with ${b.checkers.join(' and ')}`;
    warn(`warning: ${checkers}, so a change may be the checker's`);
  }
  if (gold_differs > 0) {
    warn(`warning: the gold differs in ${plural(gold_differs, 'paired problem')}; do the ids mean the same in both?`);
  }
}
