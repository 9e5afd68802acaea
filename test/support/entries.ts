import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Trace } from '../../src/core/trace.ts';
import type { Entry } from '../../src/formats/entry.ts';
import { listInputs } from '../../src/formats/inputs.ts';
import { type ReadOptions, readEntries } from '../../src/formats/read.ts';
import { folderWith, toLines } from './program.ts';

export interface Read {
  traces: Trace[];
  /** The line and cause of each bad row. */
  faults: string[];
  notes: string[];
}

export async function readPath(path: string, options: ReadOptions = {}): Promise<Read> {
  const entries: Entry[] = [];
  const notes: string[] = [];
  for (const input of listInputs([path])) {
    for await (const batch of readEntries(input, { ...options, onNote: (note) => notes.push(note) }))
      entries.push(...batch);
  }
  const faults = entries.flatMap(({ skipped }) => (skipped ? [`${skipped.line}: ${skipped.cause}`] : []));
  return { traces: entries.flatMap(({ trace }) => trace ?? []), faults, notes };
}

/** A file that lasts until the test ends. */
export function fileWith(name: string, content: string | Uint8Array): string {
  const path = join(folderWith({ [name]: '' }), name);
  writeFileSync(path, content);
  return path;
}

export function readRows(rows: readonly unknown[], options?: ReadOptions): Promise<Read> {
  return readPath(fileWith('rows.jsonl', toLines(rows)), options);
}
