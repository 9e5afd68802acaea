import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileIdentity, type Input } from '../formats/inputs.ts';

/** A file that appears under its name whole or not at all. Unlike write-file-atomic, it is written as a stream. */
export class AtomicFile {
  readonly #path: string;
  readonly #draftPath: string;
  readonly #descriptor: number;
  readonly #removeDraft = () => rmSync(this.#draftPath, { force: true });

  constructor(path: string, inputs: readonly Input[]) {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error(`cannot write ${path}: it is not a regular file`);
    if (existing && inputs.some(({ identity }) => identity === fileIdentity(existing, path))) {
      throw new Error(`will not overwrite ${path}: it is one of the inputs`);
    }
    if (!statSync(dirname(path), { throwIfNoEntry: false })) throw new Error(`cannot write ${path}: no such folder`);
    this.#path = existing ? realpathSync(path) : path;
    // Hidden, so that a draft left by a kill is not read as part of its folder.
    const suffix = Math.random().toString(36).slice(2);
    this.#draftPath = join(dirname(this.#path), `.${basename(this.#path)}.${suffix}.partial`);
    this.#descriptor = openSync(this.#draftPath, 'wx', existing?.mode);
    process.once('exit', this.#removeDraft);
  }

  write(text: string): void {
    writeFileSync(this.#descriptor, text);
  }

  /** Without this call, the draft is removed when the process exits. */
  commit(): void {
    fsyncSync(this.#descriptor);
    closeSync(this.#descriptor);
    renameSync(this.#draftPath, this.#path);
    process.off('exit', this.#removeDraft);
  }
}
