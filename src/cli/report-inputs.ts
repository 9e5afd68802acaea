import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { ZodType } from 'zod';
import { FileError } from '../formats/entry.ts';
import type { Input } from '../formats/inputs.ts';
import { ByteStream } from '../formats/storage/byte-stream.ts';
import { unpacked } from '../formats/storage/open.ts';
import { AUDIT_FIGURES } from '../report/page/audit-file.ts';
import type { ReportData } from '../report/page/data.ts';

const HEAD_BYTES = 200;
const AUDIT_START = /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"seed"\s*:\s*-?\d+\s*,\s*"traces"\s*:\s*\d/;

export interface SortedInputs extends Pick<ReportData, 'audits'> {
  /** The inputs that hold traces or saved results, by identity. Read these, since a pipe cannot be opened twice. */
  traces: Map<string, Input>;
}

/** Tells a report's inputs apart by their first bytes, and reads those that hold figures already. */
export async function sortInputs(inputs: readonly Input[]): Promise<SortedInputs> {
  const sorted: SortedInputs = { traces: new Map(), audits: [] };
  for (const input of inputs) {
    try {
      await sortInput(input, sorted);
    } catch (error) {
      throw error instanceof FileError ? new Error(`${input.name}: ${error.message}`, { cause: error }) : error;
    }
  }
  return sorted;
}

async function sortInput(input: Input, sorted: SortedInputs): Promise<void> {
  const stored = new ByteStream(chunksOf(input));
  const bytes = await unpacked(stored);
  const head = (await bytes.fill(HEAD_BYTES)).toString('utf8', 0, HEAD_BYTES);
  if (AUDIT_START.test(head)) {
    const audit = parse(await text(bytes.chunks()), AUDIT_FIGURES, 'an audit');
    sorted.audits.push({ name: input.name, audit });
  } else if (input.path === undefined) {
    sorted.traces.set(input.identity, { ...input, open: () => Readable.from(bytes.chunks()) });
  } else {
    await bytes.close();
    await stored.close();
    sorted.traces.set(input.identity, input);
  }
}

function parse<Figures>(json: string, schema: ZodType<Figures>, what: string): Figures {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new FileError(`it begins as ${what}, but is not whole JSON; was it cut short?`);
  }
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  if (issue?.path[0] === 'version') throw new FileError(`it is ${what} from a later release; upgrade luckywin`);
  throw new FileError(`it begins as ${what}, but "${issue?.path.join('.')}" is not as expected: ${issue?.message}`);
}

async function* chunksOf(input: Input): AsyncGenerator<Buffer> {
  yield* input.open();
}
