import { Buffer } from 'node:buffer';
import { FileError, NoTracesError } from '../entry.ts';
import type { Input } from '../inputs.ts';
import { ByteStream } from './byte-stream.ts';
import { decodeText, encodingOf, toUtf8, UTF8_BOM } from './encoding.ts';
import { headText, openJson } from './json.ts';
import { MAX_HELD_BYTES, MAX_ROW_BYTES, ROW_TOO_LARGE } from './limits.ts';
import { decodedRow } from './raw-row.ts';
import { oneBatch, type RowFile, type Rows } from './row-file.ts';

export interface OpenOptions {
  /** Takes the file for plain text, whatever it looks like. */
  asText?: boolean;
  /** Tells a table's header from its title, and from prose. */
  isKnownColumn(name: string): boolean;
  onBytes?: (count: number) => void;
}

const SNIFF_BYTES = 64 * 1024;
const STRAY_NULS = 2;
const LINE_BEFORE_JSON = /^\s*(?:```|\/\/|#).*\r?\n\s*[[{]\r?\n\s*["{]/;

/** Finds how an input stores its rows. The content decides, and the name only where the content cannot. */
export async function openRows(input: Input, options: OpenOptions): Promise<RowFile> {
  const stored = new ByteStream(chunksOf(input, options));
  try {
    const bytes = await unpacked(stored);
    const close = async () => {
      await bytes.close();
      await stored.close();
    };
    const isParquet = await bytes.startsWith('PAR1');
    if (isParquet || (await bytes.startsWith('PK\x03\x04'))) {
      const source = (bytes === stored ? input.path : undefined) ?? (await hold(bytes));
      if (isParquet) return { ...(await (await import('./parquet.ts')).openParquet(source, options.onBytes)), close };
      const archive = await (await import('./eval-archive.ts')).openEvalArchive(source, options.onBytes);
      return { ...archive, close: () => archive.close().then(close) };
    }
    const encoding = await encodingOf(bytes);
    const text = encoding === 'utf-8' ? bytes : new ByteStream(toUtf8(bytes.chunks(), encoding));
    const mark = text.take((await text.startsWith(UTF8_BOM)) ? UTF8_BOM.length : 0);
    const rows = await openText(text, input.name.replace(/\.(?:gz|zstd?)$/i, ''), options);
    return { ...rows, preamble: Buffer.concat(rows.preamble ? [mark, rows.preamble] : [mark]), encoding, close };
  } catch (error) {
    await stored.close();
    throw error;
  }
}

async function* chunksOf(input: Input, { onBytes }: OpenOptions): AsyncGenerator<Buffer> {
  for await (const chunk of input.open() as AsyncIterable<Buffer>) {
    onBytes?.(chunk.length);
    yield chunk;
  }
}

export async function unpacked(bytes: ByteStream): Promise<ByteStream> {
  const isGzip = await bytes.startsWith('\x1f\x8b');
  if (!isGzip && !(await bytes.startsWith('\x28\xb5\x2f\xfd'))) return bytes;
  const { decompress } = await import('./compression.ts');
  return new ByteStream(decompress(bytes.chunks(), isGzip ? 'gzip' : 'zstd'));
}

async function hold(bytes: ByteStream): Promise<Buffer> {
  await bytes.fill(MAX_HELD_BYTES);
  if (!bytes.ended) throw new FileError('at over 1 GiB, this must be read from an uncompressed file, not a stream');
  return bytes.head;
}

async function openText(bytes: ByteStream, name: string, options: OpenOptions): Promise<Rows> {
  if (options.asText) return wholeText(bytes);
  while (headText(bytes).trim().length < 2 && !bytes.ended && bytes.head.length < SNIFF_BYTES) {
    await bytes.fill(bytes.head.length + 1);
  }
  const start = headText(bytes).trimStart();
  if (start === '' || /^(?:\{|\[(?:[{\]]|\s))/.test(start)) return openJson(bytes);
  if (/\.(?:jsonl?|ndjson)$/i.test(name) && start.startsWith('[')) return openJson(bytes);

  await bytes.fill(SNIFF_BYTES);
  if (bytes.head.subarray(0, 512).filter((byte) => byte === 0).length > STRAY_NULS) {
    throw new NoTracesError('the file is binary, or UTF-16 with no byte-order mark; save it as UTF-8 text');
  }
  if (LINE_BEFORE_JSON.test(headText(bytes)))
    throw new FileError('a comment or a code fence stands before the JSON; remove it');
  const { openCsv } = await import('./csv.ts');
  const table = openCsv(bytes, options.isKnownColumn, /\.[ct]sv$/i.test(name));
  if (table) return table;
  const isJsonl = /\.(?:jsonl?|ndjson)$/i.test(name) || (!/\.(?:txt|md)$/i.test(name) && /^\{"/m.test(headText(bytes)));
  return isJsonl ? openJson(bytes) : wholeText(bytes);
}

async function wholeText(bytes: ByteStream): Promise<Rows> {
  await bytes.fill(MAX_ROW_BYTES + 1);
  if (!bytes.ended) throw new FileError(`read as plain text, ${ROW_TOO_LARGE}`);
  const text = decodeText(bytes.head).replace(/\r\n?/g, '\n');
  return { storage: 'text', batches: oneBatch(text.trim() === '' ? [] : [decodedRow({ text }, 1)]) };
}
