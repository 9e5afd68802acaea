import { type CheckOptions, validateOptions } from '../check/check-trace.ts';
import type { SkippedRow } from '../formats/entry.ts';
import { type Input, listInputs } from '../formats/inputs.ts';
import { plural } from '../report/numbers.ts';
import { type CheckedEntry, checkInputs } from '../run/check-inputs.ts';
import { loadRules } from '../run/load-rules.ts';
import { EXIT } from './exit-code.ts';
import { readOptionsFrom } from './input-options.ts';
import type { RunFlags } from './options.ts';
import { warn } from './output.ts';
import { startProgress } from './progress.ts';

const MAX_ROWS_NAMED = 50;

/** A trace may lack these, so a slip in their `--map` would otherwise go unnoticed. */
const OPTIONAL_FIELDS = ['id', 'model', 'question', 'answer', 'gold'] as const;

/** One pass over the inputs, as every command that checks traces makes it: with progress, and bad rows named. */
export class Run {
  traces = 0;
  skipped = 0;

  private constructor(
    readonly inputs: readonly Input[],
    private readonly options: CheckOptions,
    private readonly flags: RunFlags,
  ) {}

  /** Fails on a bad option or a missing file before any row is read. */
  static async prepare(paths: readonly string[], flags: RunFlags): Promise<Run> {
    const options = {
      checker: flags.checker,
      disable: flags.disable,
      rules: flags.rule && (await loadRules(flags.rule)),
    };
    validateOptions(options);
    return new Run(listInputs(paths), options, flags);
  }

  get exitCode(): number {
    return this.skipped > 0 ? EXIT.rowsSkipped : EXIT.done;
  }

  async *batches({ withProgress }: { withProgress: boolean }): AsyncGenerator<CheckedEntry[]> {
    const progress = withProgress ? await startProgress(this.inputs) : null;
    const { map } = this.flags;
    let neverFound = OPTIONAL_FIELDS.filter((field) => map?.[field]);
    let bytes = 0;
    const onBytes = (count: number) => {
      bytes += count;
    };
    const onNote = (note: string) => {
      progress?.clear();
      warn(`note: ${note}`);
    };
    try {
      const readOptions = { ...(await readOptionsFrom(this.flags)), onBytes, onNote };
      for await (const batch of checkInputs(this.inputs, this.options, readOptions)) {
        for (const { skipped } of batch) {
          if (!skipped) this.traces++;
          else if (++this.skipped <= MAX_ROWS_NAMED) {
            progress?.clear();
            warn(describeSkipped(skipped));
          }
        }
        neverFound = neverFound.filter((field) => batch.every((entry) => entry.skipped || entry.trace[field] === null));
        progress?.update(bytes, this.traces);
        yield batch;
      }
    } finally {
      progress?.clear();
    }
    if (this.skipped > MAX_ROWS_NAMED) warn(`and ${plural(this.skipped - MAX_ROWS_NAMED, 'more unreadable row')}`);
    if (this.traces === 0) throw new Error('no trace could be read');
    for (const field of neverFound) warn(`warning: --map ${field}=${map?.[field]} found no value in any row`);
  }
}

function describeSkipped({ source, line, cause }: SkippedRow): string {
  // Where many rows share a line, as in a JSON list, the line alone finds nothing.
  return `${source.file}:${line}: ${source.row === line ? '' : `row ${source.row}: `}${cause}`;
}
