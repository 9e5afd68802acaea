import { createReadStream, fstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';

export interface Input {
  /** As the user wrote it, for messages and for `source.file`. */
  name: string;
  /** Null for a pipe. */
  size: number | null;
  /** The same for every path that leads to one file. */
  identity: string;
  /** Set for a regular file, which can be read twice and at any offset. */
  path?: string;
  /** Found in a folder and not named, so it may be a side file. */
  inFolder?: boolean;
  open(): Readable;
}

const TRACE_FILE = /\.(?:jsonl?|ndjson|[ct]sv|parquet|eval)(?:\.(?:gz|zstd?))?$/i;
const TEXT_FILE = /\.txt(?:\.(?:gz|zstd?))?$/i;

/** Some file systems number no inodes, and then only the path tells files apart. */
export function fileIdentity(stats: Stats, path: string): string {
  return stats.ino === 0 ? resolve(path) : `${stats.dev}:${stats.ino}`;
}

/** Turns files, folders and `-` into a list of files, each once. Fails before anything is read if one is missing. */
export function listInputs(paths: readonly string[]): Input[] {
  const inputs = new Map<string, Input>();
  for (const input of paths.flatMap(inputsAt)) {
    if (!inputs.has(input.identity)) inputs.set(input.identity, input);
  }
  return [...inputs.values()];
}

function inputsAt(path: string): Input[] {
  if (path === '-') return [toInput('<stdin>', fstatSync(0), () => process.stdin)];
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${path}: no such file or folder`);
  if (!stats.isDirectory()) {
    return [{ ...toInput(path, stats, () => createReadStream(path)), path: stats.isFile() ? path : undefined }];
  }
  const files = filesUnder(path);
  // Beside logs, a text file is a note or a console's output.
  const wanted = [TRACE_FILE, TEXT_FILE].find((pattern) => files.some((file) => pattern.test(file)));
  if (!wanted) throw new Error(`${path}: the folder holds no .jsonl, .json, .csv, .tsv, .parquet, .eval or .txt file`);
  return files
    .filter((file) => wanted.test(file))
    .flatMap(inputsAt)
    .map((input) => ({ ...input, inFolder: true }));
}

function toInput(name: string, stats: Stats, open: () => Readable): Input {
  return { name, size: stats.isFile() ? stats.size : null, identity: fileIdentity(stats, name), open };
}

/** Links to folders are not followed, since they can form a loop. */
function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .map((entry) => ({ entry, key: sortKey(entry.name) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .flatMap(({ entry }) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path);
      const isFolder = entry.isSymbolicLink() && statSync(path, { throwIfNoEntry: false })?.isDirectory();
      return isFolder ? [] : [path];
    });
}

/** Puts 2.jsonl before 10.jsonl, in the same order under every locale. */
export function sortKey(name: string): string {
  return `${name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
}
