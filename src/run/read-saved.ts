import { Buffer } from 'node:buffer';
import { Readable } from 'node:stream';
import { RowError } from '../formats/entry.ts';
import { type Fields, isFields } from '../formats/fields.ts';
import type { Input } from '../formats/inputs.ts';
import type { CheckedEntry, SavedBatch } from './check-inputs.ts';
import { savedEntry } from './saved-entry.ts';
import { SAVED_KIND, SAVED_VERSION } from './saved-results.ts';

const SAVED_START = new RegExp(`^\\s*\\{\\s*"kind"\\s*:\\s*"${SAVED_KIND}"`);
const HEAD_BYTES = 48;

/** Looks at an input's first bytes. Read on from the input that this returns, since a pipe cannot be opened twice. */
export async function peekInput(input: Input): Promise<{ input: Input; holdsResults: boolean }> {
  const stream = input.open();
  const chunks: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const { done, value } = await chunks.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  const holdsResults = SAVED_START.test(head.toString('utf8', 0, HEAD_BYTES));
  if (input.size !== null && input.name !== '<stdin>') {
    stream.destroy();
    return { input, holdsResults };
  }
  async function* replay() {
    if (head.length > 0) yield head;
    yield* chunks;
  }
  return { input: { ...input, open: () => Readable.from(replay()) }, holdsResults };
}

/** Reads a file saved with `--out`, or several joined end to end. Damage is an error: the figures would be wrong. */
export async function* readSaved(input: Input, onBytes?: (count: number) => void): AsyncGenerator<SavedBatch> {
  const parser = new SavedParser(input.name);
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of input.open() as AsyncIterable<Buffer>) {
    onBytes?.(chunk.length);
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield { saved: lines.flatMap((line) => parser.read(line)) };
  }
  parser.end(rest);
}

class SavedParser {
  #line = 0;
  /** Null outside a header and its end line. */
  #counts: { traces: number; skipped: number } | null = null;

  constructor(private readonly file: string) {}

  read(line: string): CheckedEntry[] {
    this.#line++;
    try {
      return line.trim() === '' ? [] : this.#take(parseLine(line));
    } catch (error) {
      throw error instanceof RowError ? new Error(`${this.file}:${this.#line}: ${error.message}`) : error;
    }
  }

  /** What follows the last line break is whole only if it closes its object. */
  end(rest: string): void {
    const isWhole = /^\s*(?:\{\s*"kind"\s*:\s*"end".*\}\s*)?$/.test(rest);
    if (isWhole) this.read(rest);
    if (this.#counts || !isWhole) throw new Error(`${this.file}: the file was cut short; it has no "end" line`);
  }

  #take(fields: Fields): CheckedEntry[] {
    const counts = this.#counts;
    if (fields.kind === SAVED_KIND) {
      if (counts) throw new RowError('new results begin here, and those above were cut short');
      if (fields.version !== SAVED_VERSION) {
        throw new RowError(`the file has version ${fields.version}, and this release reads version ${SAVED_VERSION}`);
      }
      this.#counts = { traces: 0, skipped: 0 };
      return [];
    }
    if (!counts) throw new RowError('the line follows the "end" line');
    if (fields.kind === 'end') {
      for (const name of ['traces', 'skipped'] as const) {
        if (fields[name] === counts[name]) continue;
        throw new RowError(`the "end" line counts ${fields[name]} ${name}, and the file holds ${counts[name]}`);
      }
      this.#counts = null;
      return [];
    }
    const entry = savedEntry(fields);
    counts[entry.skipped ? 'skipped' : 'traces']++;
    return [entry];
  }
}

function parseLine(line: string): Fields {
  try {
    const value: unknown = JSON.parse(line);
    if (isFields(value)) return value;
  } catch {}
  throw new RowError('the line is not a JSON object; the file is damaged');
}
