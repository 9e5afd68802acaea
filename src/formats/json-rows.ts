import { Buffer, isUtf8 } from 'node:buffer';
import { RowError } from './entry.ts';
import { parseJson } from './parse-json.ts';
import { MAX_ROW_BYTES, type RawRow, type RowSplitter } from './raw-row.ts';
import { DocumentSplitter } from './split-document.ts';
import { LineSplitter } from './split-lines.ts';

const UTF8_BOM = Buffer.from([0xef, 0xbb, 0xbf]);
const HEAD_BYTES = 64 * 1024;

/** Files that no amount of row splitting will help, known by their first bytes. */
const FOREIGN_FILES: [magic: string, fault: string][] = [
  ['\xff\xfe', 'the file is UTF-16; save it as UTF-8'],
  ['\xfe\xff', 'the file is UTF-16; save it as UTF-8'],
  ['\x1f\x8b', 'the file is compressed with gzip; unpack it first'],
  ['\x28\xb5\x2f\xfd', 'the file is compressed with zstd; unpack it first'],
  ['PK\x03\x04', 'the file is a zip archive, not JSON or JSONL'],
  ['PAR1', 'the file is Parquet, not JSON or JSONL'],
  ['{"kind":"luckywin-results"', 'the file holds results saved with --out, not traces'],
];

/** Cuts JSONL or JSON into batches of rows. The content decides which it is, never the file's name. */
export async function* splitJsonRows(chunks: AsyncGenerator<Buffer>): AsyncGenerator<RawRow[]> {
  try {
    const { head, splitter } = await readHead(chunks);
    if (typeof splitter === 'string') {
      yield [{ bytes: null, row: 1, line: 1, fault: splitter }];
      return;
    }
    yield splitter.push(withoutBom(head));
    for await (const chunk of chunks) yield splitter.push(chunk);
    yield splitter.end();
  } finally {
    await chunks.return(undefined);
  }
}

/** Reads no more than it takes to choose, so that a slow pipe gets its first result at once. */
async function readHead(chunks: AsyncGenerator<Buffer>): Promise<{ head: Buffer; splitter: RowSplitter | string }> {
  let head = Buffer.alloc(0);
  for (;;) {
    const { done, value } = await chunks.next();
    if (!done) head = Buffer.concat([head, value]);
    const splitter = chooseSplitter(head, done || head.length >= HEAD_BYTES);
    if (splitter) return { head, splitter };
  }
}

/** A splitter, or the reason why none will do, or undefined while more of the file is needed to tell. */
function chooseSplitter(head: Buffer, mustChoose: boolean): RowSplitter | string | undefined {
  const start = withoutBom(head).toString('latin1', 0, HEAD_BYTES).trimStart();
  const foreign = FOREIGN_FILES.find(([magic]) => start.startsWith(magic));
  if (foreign) return foreign[1];
  // A list of rows, and not a line of a log such as "[INFO] starting".
  if (/^\[\s*[{\]]/.test(start)) return new DocumentSplitter();
  const lineEnd = start.indexOf('\n');
  const first = start.slice(0, Math.max(0, lineEnd)).trimEnd();
  if (first.startsWith('{') && first.endsWith('}') && isJson(first)) return new LineSplitter();
  const next = lineEnd < 0 ? '' : start.slice(lineEnd).trimStart();
  if (next === '') return mustChoose ? new LineSplitter() : undefined;
  // An open first line is a printed object, unless another row follows it: then it is a damaged line of JSONL.
  const isPrinted = first.startsWith('{') && (!next.startsWith('{') || first.endsWith('['));
  return isPrinted || first === '[' ? new DocumentSplitter() : new LineSplitter();
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function withoutBom(bytes: Buffer): Buffer {
  return bytes[0] === UTF8_BOM[0] && UTF8_BOM.equals(bytes.subarray(0, 3)) ? bytes.subarray(3) : bytes;
}

/** The row's JSON value. Throws a RowError. */
export function decodeRow({ bytes, fault }: RawRow): unknown {
  if (fault) throw new RowError(fault);
  if (!bytes) throw new RowError(`the row is larger than ${MAX_ROW_BYTES / 1024 / 1024} MiB`);
  // Decoded leniently, a Windows-1252 "×" would vanish and change the sum.
  if (!isUtf8(bytes)) throw new RowError('the row is not valid UTF-8; save the file as UTF-8');
  return parseJson(withoutBom(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).toString());
}
