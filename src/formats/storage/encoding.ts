import { Buffer, isUtf8 } from 'node:buffer';
import type { ByteStream } from './byte-stream.ts';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export const UTF8_BOM = '\xef\xbb\xbf';

export async function encodingOf(bytes: ByteStream): Promise<Encoding> {
  if (await bytes.startsWith('\xff\xfe')) return 'utf-16le';
  return (await bytes.startsWith('\xfe\xff')) ? 'utf-16be' : 'utf-8';
}

/** The byte-order mark is kept, so that `fromUtf8` gives the same bytes back. */
export async function* toUtf8(chunks: AsyncIterable<Buffer>, encoding: Encoding): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

export function fromUtf8(bytes: Buffer, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return bytes;
  const wide = Buffer.from(bytes.toString(), 'utf16le');
  return encoding === 'utf-16be' ? wide.swap16() : wide;
}

export function decodeText(bytes: Uint8Array): string {
  // Without `stream`, Node 20 takes Windows-1252 for Latin-1 and loses the euro sign and the dashes.
  if (!isUtf8(bytes)) return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  // Files that were joined have a byte-order mark in the middle.
  const start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('utf8', start);
}

/** The byte that ends a line: CR where the first line ends in a lone CR, as in "CSV (Macintosh)". */
export function newlineIn(head: string): number {
  return /^[^\r\n]*\r+[^\r\n]/.test(head) ? 0x0d : 0x0a;
}
