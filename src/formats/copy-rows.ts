// Copies some of a file's rows, byte for byte and in order, into a file of the same format.
//
// Every entry names its stored row in `source.row`, which counts from 1 and never falls within a file. Entries with
// the same number came from one row, which is kept or dropped whole: the samples of a problem, or the two traces of a
// preference pair, whose `side` is `chosen` or `rejected`. The input is read again, so it cannot be a pipe.
import type { Buffer } from 'node:buffer';
import type { Input } from './inputs.ts';
import { splitJsonRows } from './json-rows.ts';
import type { ReadOptions } from './read.ts';

export interface RowTarget {
  /** The file's name, whose ending says whether to compress. */
  name: string;
  write(bytes: Uint8Array): void;
}

/** Throws, with the reason, if `copyRows` would refuse. It reads only the start of the input. */
export async function assertCopyable(input: Input, _targetName: string, _options: ReadOptions = {}): Promise<void> {
  if (input.size === null) throw new Error(`${input.name}: rows cannot be copied from a pipe; save it to a file first`);
}

/** Writes the rows for whose `source.row` the test holds. `options` must be those that the input was read with. */
export async function copyRows(
  input: Input,
  keeps: (row: number) => boolean,
  target: RowTarget,
  options: ReadOptions = {},
): Promise<void> {
  await assertCopyable(input, target.name, options);
  let isList: boolean | undefined;
  async function* chunks(): AsyncGenerator<Buffer> {
    for await (const chunk of input.open() as AsyncIterable<Buffer>) {
      isList ??= /^\s*\[\s*[{\]]/.test(chunk.toString());
      yield chunk;
    }
  }
  const write = (text: string) => target.write(new TextEncoder().encode(text));
  let count = 0;
  for await (const rows of splitJsonRows(chunks())) {
    for (const { bytes, row } of rows) {
      if (!bytes || !keeps(row)) continue;
      if (isList) write(count++ === 0 ? '[\n' : ',\n');
      target.write(bytes);
      if (!isList) write('\n');
    }
  }
  if (isList) write(count === 0 ? '[]\n' : '\n]\n');
}
