import { constants } from 'node:os';
import type { Outcome, Result, Verdict } from '../core/result.ts';
import { formatPercent, formatRatio } from '../report/numbers.ts';
import { printableJson } from '../report/printable.ts';
import type { CheckedTrace } from '../run/check-inputs.ts';
import { SavedResults } from '../run/saved-results.ts';
import { type FailedGate, failedGates, type Gate } from '../stats/gate.ts';
import { Summarizer, type Summary } from '../stats/summary.ts';
import { EXIT } from './exit-code.ts';
import type { RunFlags } from './options.ts';
import { hasReaderLeft, print, stdoutStyle, warn } from './output.ts';
import { Run } from './run.ts';

export interface CheckFlags extends RunFlags {
  by?: string;
  show?: Outcome | Verdict;
  out?: string;
  failUnder?: Gate[];
}

/** What a format prints as each trace passes, and at the end. */
interface Printer {
  each(checked: CheckedTrace): string;
  end?(summary: Summary): string;
}

export async function checkCommand(paths: string[], flags: CheckFlags): Promise<number> {
  const { format, by, show, out, failUnder: gates = [] } = flags;
  if (show && format === 'json') throw new Error('--show lists traces, so it needs --format text or jsonl');
  const run = await Run.prepare(paths, flags);
  const printer = await createPrinter(flags);
  const saved = out === undefined ? null : saveTo(out, run);
  const summarizer = printer.end || gates.length > 0 ? new Summarizer(by) : null;
  const printsAsItGoes = format === 'jsonl' || show !== undefined;

  // A reader in a pipeline may be writing to the same terminal, so streamed output gets no bar.
  for await (const batch of run.batches({ withProgress: !printsAsItGoes })) {
    saved?.add(batch);
    let text = '';
    for (const entry of batch) {
      if (entry.skipped) continue;
      summarizer?.add(entry.result);
      text += printer.each(entry);
    }
    await print(text);
    if (hasReaderLeft() && !saved && gates.length === 0) return run.exitCode;
  }
  saved?.finish();
  if (!summarizer) return run.exitCode;

  const summary = summarizer.summary(run.skipped);
  await print(printer.end?.(summary) ?? '');
  if (by !== undefined && summary.groups.length === 0) warn(`warning: no trace has the field "${by}"`);
  const failed = failedGates(summary, gates);
  for (const gate of failed) warn(describeFailure(gate));
  return failed.length > 0 ? EXIT.gateFailed : run.exitCode;
}

function saveTo(path: string, run: Run): SavedResults {
  // A signal's default action skips the exit handler that removes the unfinished file.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  return new SavedResults(path, run.inputs);
}

async function createPrinter({ format, show }: CheckFlags): Promise<Printer> {
  const isShown = ({ outcome, verdict }: Result) => show === undefined || show === outcome || show === verdict;
  if (format === 'json') return { each: () => '', end: (summary) => printableJson(summary, 2) };
  if (format === 'jsonl') return { each: ({ result }) => (isShown(result) ? printableJson(result) : '') };

  const [{ renderTrace }, { FailureCases }, { renderSummary }] = await Promise.all([
    import('../report/trace-text.ts'),
    import('../report/failure-cases.ts'),
    import('../report/summary-text.ts'),
  ]);
  const style = stdoutStyle();
  const cases = new FailureCases();
  return {
    each(checked) {
      if (show === undefined) cases.offer(checked);
      return show !== undefined && isShown(checked.result) ? renderTrace(checked.trace, checked.result, style) : '';
    },
    end: (summary) => cases.render(style) + renderSummary(summary, style),
  };
}

function describeFailure({ rate, minimum, found }: FailedGate): string {
  const state = found.value === null ? 'has nothing to count' : `is ${formatPercent(found)} (${formatRatio(found)})`;
  return `gate failed: ${rate.replaceAll('_', '-')} ${state}, and must reach ${Number((minimum * 100).toFixed(6))}%`;
}
