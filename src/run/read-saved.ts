import type { Buffer } from 'node:buffer';
import { Readable } from 'node:stream';
import { FileError } from '../formats/entry.ts';
import type { Input } from '../formats/inputs.ts';
import { ByteStream } from '../formats/storage/byte-stream.ts';
import { unpacked } from '../formats/storage/open.ts';
import type { SavedBatch } from './check-inputs.ts';
import { SavedParser } from './saved-parser.ts';
import { SAVED_KIND } from './saved-results.ts';

const SAVED_START = new RegExp(`^\\s*\\{\\s*"kind"\\s*:\\s*"${SAVED_KIND}"`);
const HEAD_BYTES = 48;

export type Peeked = { saved: AsyncGenerator<SavedBatch> } | { saved: null; input: Input };

/**
 * Reads an input as saved results, if its first bytes say that it is. If not, read the input that this returns, since
 * a pipe cannot be opened twice.
 */
export async function openSaved(input: Input, onBytes?: (count: number) => void): Promise<Peeked> {
  let peeked = 0;
  let count: typeof onBytes = (bytes) => {
    peeked += bytes;
  };
  async function* chunks(): AsyncGenerator<Buffer> {
    for await (const chunk of input.open() as AsyncIterable<Buffer>) {
      count?.(chunk.length);
      yield chunk;
    }
  }
  const stored = new ByteStream(chunks());
  const bytes = await unpacked(stored);
  const head = await bytes.fill(HEAD_BYTES).catch((error) => Promise.reject(named(error, input)));
  if (SAVED_START.test(head.toString('utf8', 0, HEAD_BYTES))) {
    count = onBytes;
    count?.(peeked);
    return { saved: readSaved(bytes, input) };
  }
  if (input.path === undefined) return { saved: null, input: { ...input, open: () => Readable.from(bytes.chunks()) } };
  await bytes.close();
  await stored.close();
  return { saved: null, input };
}

/** Reads one file, or several joined end to end. Damage is an error, since the figures would be wrong. */
async function* readSaved(bytes: ByteStream, input: Input): AsyncGenerator<SavedBatch> {
  const parser = new SavedParser(input.name);
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for await (const chunk of bytes.chunks()) {
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      yield { saved: lines.flatMap((line) => parser.read(line)) };
    }
  } catch (error) {
    throw named(error, input);
  }
  parser.end(rest);
}

function named(error: unknown, { name }: Input): unknown {
  return error instanceof FileError ? new Error(`${name}: ${error.message}`, { cause: error }) : error;
}
