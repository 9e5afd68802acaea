import { Buffer } from 'node:buffer';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import yauzl, { type Entry as Member, type Options, type ZipFile } from 'yauzl';
import { FileError, messageOf, NoTracesError } from '../entry.ts';
import { type Fields, isFields } from '../fields.ts';
import { sortKey } from '../inputs.ts';
import { decompress } from './compression.ts';
import { rowDecoder, valueOrNone } from './decode-row.ts';
import { MAX_ROW_BYTES } from './limits.ts';
import type { RawRow } from './raw-row.ts';
import type { RowFile } from './row-file.ts';

const ZSTD = 93;
const SAMPLE = /^samples\/.*_epoch_\d+\.json$/s;
const CHUNKED_SAMPLE = /^samples\/.*_epoch_\d+\/sample\.json$/s;

/** Inspect's `.eval`: a zip archive with a JSON file for each sample and epoch. */
export async function openEvalArchive(source: string | Buffer, onBytes?: (count: number) => void): Promise<RowFile> {
  const { zip, members } = await openZip(source);
  try {
    // A run that is still going, or was killed, has only its start.
    const start = members.get('header.json') ?? members.get('_journal/start.json');
    const names = [...members.keys()];
    if (!start) throw new NoTracesError(describeOtherZip(names));
    if (names.some((name) => CHUNKED_SAMPLE.test(name))) {
      throw new FileError('the log has chunked samples, which cannot be read; use `inspect log convert --to json`');
    }
    const samples = [...members.values()]
      .filter(({ fileName }) => SAMPLE.test(fileName))
      .map((member) => ({ member, key: sortKey(member.fileName) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    if (samples.length === 0) throw new NoTracesError('the Inspect log holds no samples');
    async function* batches(): AsyncGenerator<RawRow[]> {
      for (const [index, { member }] of samples.entries()) {
        if (typeof source === 'string') onBytes?.(member.compressedSize);
        yield [await readMember(zip, member, index + 1)];
      }
    }
    const close = async () => zip.close();
    return { storage: 'nested', header: await readHeader(zip, start), batches: batches(), close };
  } catch (error) {
    zip.close();
    throw error;
  }
}

/** Where a name appears twice, the last wins: Inspect appends a sample that it runs again. */
async function openZip(source: string | Buffer): Promise<{ zip: ZipFile; members: Map<string, Member> }> {
  const options = { autoClose: false };
  try {
    const zip = await (typeof source === 'string'
      ? promisify<string, Options, ZipFile>(yauzl.open)(source, options)
      : promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(source, options));
    const members = new Map<string, Member>();
    await new Promise((resolve, reject) => {
      zip.on('entry', (member: Member) => members.set(member.fileName, member));
      zip.on('end', resolve).on('error', reject);
    });
    return { zip, members };
  } catch (error) {
    throw new FileError(`the zip archive is damaged or cut short (${messageOf(error)})`);
  }
}

function describeOtherZip(names: readonly string[]): string {
  if (names.includes('xl/workbook.xml')) return 'the file is an Excel workbook; save it as CSV';
  return 'the file is a zip archive but no Inspect log; unpack it first';
}

async function readHeader(zip: ZipFile, member: Member): Promise<Fields | undefined> {
  const header = valueOrNone(await rowDecoder(), await readMember(zip, member, 0));
  return isFields(header) ? header : undefined;
}

async function readMember(zip: ZipFile, member: Member, row: number): Promise<RawRow> {
  const tooLarge = { bytes: null, row, line: row };
  if (member.uncompressedSize > MAX_ROW_BYTES) return tooLarge;
  try {
    const isZstd = member.compressionMethod === ZSTD;
    const stream = await new Promise<Readable>((resolve, reject) => {
      zip.openReadStream(member, isZstd ? { decodeFileData: false } : {}, (error, opened) =>
        error ? reject(error) : resolve(opened),
      );
    });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of isZstd ? decompress(stream, 'zstd') : (stream as AsyncIterable<Buffer>)) {
      // The size that the archive states may be false.
      size += chunk.length;
      if (size > MAX_ROW_BYTES) return tooLarge;
      chunks.push(chunk);
    }
    return { bytes: Buffer.concat(chunks), row, line: row };
  } catch (error) {
    return { ...tooLarge, fault: `${member.fileName} cannot be unpacked: ${messageOf(error)}` };
  }
}
