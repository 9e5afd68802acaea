import { statSync } from 'node:fs';
import { constants } from 'node:os';
import { fileIdentity, type Input } from '../formats/inputs.ts';
import { holdsReview } from '../review/holds-review.ts';
import { AtomicFile } from '../run/atomic-file.ts';
import { stdoutFile } from './output.ts';

/** The flags that name a file which is read, though it holds no traces. */
interface SideInputs {
  rule?: string[];
  problems?: string;
}

const NAMED_AS_TABLE = /\.(?:[ct]sv|parquet|xlsx)(?:\.gz|\.zstd?)?$/i;

/** With `>> FILE`, or `> FOLDER/FILE`, a run would write into what it reads. */
export function refuseOutputAmong(inputs: readonly Input[]): void {
  const stats = stdoutFile();
  const clash = stats && inputs.find(({ identity }) => identity === fileIdentity(stats, '<stdout>'));
  if (clash) throw new Error(`will not print into ${clash.name}: it is one of the inputs`);
}

/** The files that a command writes. They appear together and whole, or not at all, and replace nothing that it reads. */
export class OutputFiles {
  readonly #protected: Pick<Input, 'identity'>[];
  #files: AtomicFile[] = [];

  constructor(inputs: readonly Input[], { rule = [], problems }: SideInputs) {
    const others = [...rule, problems ?? []].flat().filter((path) => path !== '-');
    this.#protected = [...inputs, ...others.map((path) => ({ identity: fileIdentity(statSync(path), path) }))];
  }

  /** For JSONL, which is compressed if the name ends in .gz or .zst. */
  async openJsonLines(path: string): Promise<AtomicFile> {
    if (NAMED_AS_TABLE.test(path)) {
      throw new Error(`${path} would hold JSONL, so name it .jsonl; for a spreadsheet, print check --format csv`);
    }
    const { compressorFor } = await import('../formats/storage/compression.ts');
    return this.open(path, await compressorFor(path));
  }

  open(path: string, pack?: (bytes: Uint8Array) => Uint8Array): AtomicFile {
    if (path === '' || path === '-') throw new Error(`cannot write "${path}": give the name of a file`);
    if (holdsReview(path)) throw new Error(`will not overwrite ${path}: it holds a review's judgements`);
    if (this.#files.length === 0) exitOnSignals();
    const file = new AtomicFile(path, this.#protected, pack);
    if (this.#files.some((other) => other.path === file.path)) throw new Error(`${path} is named for two outputs`);
    this.#files.push(file);
    return file;
  }

  commit(): void {
    AtomicFile.commitAll(this.#files);
  }
}

/** A signal's default action skips the exit handler that removes unfinished files. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
