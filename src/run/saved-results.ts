import type { Input } from '../formats/inputs.ts';
import { AtomicFile } from './atomic-file.ts';
import type { CheckedEntry } from './check-inputs.ts';

/** Writes the file of `--out`, whose layout is a promise: see docs/results.md. */
export class SavedResults {
  readonly #file: AtomicFile;
  #traces = 0;
  #skipped = 0;

  constructor(path: string, inputs: readonly Input[]) {
    this.#file = new AtomicFile(path, inputs);
    this.#writeLines([{ kind: 'luckywin-results', version: 1 }]);
  }

  add(entries: readonly CheckedEntry[]): void {
    this.#writeLines(entries.map((entry) => this.#toLine(entry)));
  }

  /** The last line shows that a copy of the file was not cut short. */
  finish(): void {
    this.#writeLines([{ kind: 'end', traces: this.#traces, skipped: this.#skipped }]);
    this.#file.commit();
  }

  #toLine(entry: CheckedEntry): object {
    if (entry.skipped) {
      this.#skipped++;
      return { kind: 'skipped', ...entry.skipped };
    }
    this.#traces++;
    const { meta: _meta, source: _source, ...trace } = entry.trace;
    return { kind: 'result', ...entry.result, trace };
  }

  #writeLines(lines: readonly object[]): void {
    this.#file.write(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  }
}
