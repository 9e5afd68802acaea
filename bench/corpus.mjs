import { closeSync, fsyncSync, openSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deriveLines, readRows } from './derive.mjs';
import { generateRows } from './generate.mjs';

const LINES_PER_WRITE = 2000;

/** Files of distinct rows, written when first asked for. A shorter one is the start of a longer one. */
export class Corpus {
  #folder;
  #rows;
  #files = new Map();

  /** Without a path, the rows are generated. */
  constructor(folder, path) {
    this.#folder = folder;
    this.path = path;
    this.#rows = path && readRows(path);
    this.label = path ? `derived from ${basename(path)}` : 'generated';
  }

  rowsIn(bytes) {
    return Math.ceil((bytes * this.#rows.length) / statSync(this.path).size);
  }

  file(rows) {
    if (!this.#files.has(rows)) this.#files.set(rows, this.#write(rows));
    return this.#files.get(rows);
  }

  #write(count) {
    const path = join(this.#folder, `${count}.jsonl`);
    const descriptor = openSync(path, 'wx');
    const lines = this.#rows ? deriveLines(this.#rows) : generatedLines(count);
    for (let left = count; left > 0; left -= LINES_PER_WRITE) {
      const piece = Array.from({ length: Math.min(left, LINES_PER_WRITE) }, () => lines.next().value);
      writeFileSync(descriptor, `${piece.join('\n')}\n`);
    }
    // Or the disk would still be busy while the first command is timed.
    fsyncSync(descriptor);
    closeSync(descriptor);
    return path;
  }
}

function* generatedLines(count) {
  for (const row of generateRows(count)) yield JSON.stringify(row);
}
