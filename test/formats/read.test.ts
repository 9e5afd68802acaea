import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Entry } from '../../src/formats/entry.ts';
import { readEntries } from '../../src/formats/read.ts';
import { MAX_ROW_BYTES } from '../../src/formats/storage/limits.ts';
import { toLines } from '../support/program.ts';

const inputOf = (open: () => Readable) => ({ name: 'f', size: null, identity: 'f', open });

async function read(content: string | Buffer, chunkSize = 65536): Promise<Entry[]> {
  const bytes = Buffer.from(content);
  const chunks: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += chunkSize) chunks.push(bytes.subarray(at, at + chunkSize));
  const entries: Entry[] = [];
  for await (const batch of readEntries(inputOf(() => Readable.from(chunks)))) entries.push(...batch);
  return entries;
}

/** Each trace's text, or the line and cause of a bad row. */
async function outline(content: string | Buffer, chunkSize?: number) {
  const entries = await read(content, chunkSize);
  return entries.map(({ trace, skipped }) => (trace ? trace.text : `${skipped.line}: ${skipped.cause}`));
}

const badJsonAt = (line: number) => expect.stringMatching(new RegExp(`^${line}: not valid JSON`));

const LAYOUTS: Record<string, (rows: object[]) => string> = {
  JSONL: toLines,
  'JSONL with a BOM, CRLF and blank lines': (rows) => `\ufeff\r\n${toLines(rows).replaceAll('\n', '\r\n\r\n')}`,
  'JSONL with no last line break': (rows) => toLines(rows).trimEnd(),
  'a list on one line': (rows) => JSON.stringify(rows),
  'a printed list': (rows) => `\ufeff${JSON.stringify(rows, null, '\t')}`,
  'printed objects': (rows) => rows.map((row) => JSON.stringify(row, null, 2)).join('\n'),
};

test.each(Object.entries(LAYOUTS))('reads %s, wherever the chunks are cut', async (_name, write) => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\{}[],\n ×😀1') });
  const property = fc.asyncProperty(
    fc.array(text, { minLength: 1 }),
    fc.integer({ min: 1, max: 40 }),
    async (texts, size) => {
      expect(await outline(write(texts.map((text) => ({ text, extra: [{}] }))), size)).toEqual(texts);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('yields a row before the input ends', async () => {
  const pipe = new Readable({ read() {} });
  pipe.push('{"text": "a"}\n');
  const batches = readEntries(inputOf(() => pipe));
  expect((await batches.next()).value).toMatchObject([{ trace: { text: 'a' } }]);
  await batches.return(undefined);
  expect(pipe.destroyed).toBe(true);
});

test('keeps every digit of a long number, and leaves the rest alone', async () => {
  const [entry] = await read(
    '{"text": "x: 12345678901234567891", "answer": 9007199254740993, "gold": -0.12345678901234567891, "p": 0.30000000000000004}',
  );
  expect(entry?.trace).toMatchObject({
    text: 'x: 12345678901234567891',
    answer: '9007199254740993',
    gold: '-0.12345678901234567891',
    meta: { p: 0.30000000000000004 },
  });
});

test("gives a problem's fields to its samples, and skips only the bad one", async () => {
  const traces = [{ steps: ['a'], answer: 1 }, { steps: 3 }, 'c', { id: 'own', text: 'd', level: 2 }];
  expect(await read(JSON.stringify({ id: 'p', q: 'Q', gold: 1, level: 1, traces }))).toMatchObject([
    { trace: { id: 'p/0', problem_id: 'p', question: 'Q', gold: '1', answer: '1', meta: { level: 1 } } },
    { skipped: { cause: 'traces.1: "steps" must be a list of strings, not a number' } },
    { trace: { id: 'p/2', text: 'c' } },
    { trace: { id: 'own', problem_id: 'p', meta: { level: 2 } } },
  ]);
});

describe('damage', () => {
  test.each([
    ['a cut first line', '{"text": "a", \n{"text": "b"}\n', [badJsonAt(1), 'b']],
    ['a line of a log', '[INFO] start\n{"text": "b"}\n', [badJsonAt(1), 'b']],
    ['a cut last line', '{"text": "a"}\n\n{"text": "b', ['a', badJsonAt(3)]],
    ['a lost quote in a list', '[\n{\n"text": "a\n},\n{"text": "b"}\n]', [badJsonAt(2), 'b']],
    [
      'items that are no objects',
      '[\nnull,\n{"text": "b"}, 3]',
      [expect.stringMatching(/^2: .* not null/), 'b', expect.stringMatching(/^3: .* not a number/)],
    ],
    ['a list cut inside a row', '[{"text": "a"},\n{"te', ['a', '2: the file ends before this row is closed']],
    ['a list cut between rows', '[{"text": "a"},', ['a', '1: the file ends before its list is closed']],
    ['no rows', ' []\n', ['1: the file is empty']],
    ['no bytes', '', ['1: the file is empty']],
    ['no samples', '{"traces": []}', ['1: "traces" is empty']],
    [
      'deep nesting',
      `{"text": "", "x": ${'['.repeat(5000)}${']'.repeat(5000)}}`,
      ['1: the row is nested more than 200 levels deep'],
    ],
  ])('names %s', async (_name, content, expected) => {
    expect(await outline(content)).toEqual(expected);
  });

  test('refuses a row past the size limit, and reads on', async () => {
    const content = `{"text": "${'x'.repeat(MAX_ROW_BYTES)}"}\n{"text": "b"}`;
    expect(await outline(content)).toEqual(['1: the row is larger than 64 MiB', 'b']);
  });

  test('never throws, and never passes in silence', async () => {
    const pieces = ['{', '}', '[', ']', '"', ',', ':', '\n', '\\', '"text"', '"traces"', '{"text":"a"}', '1'];
    const property = fc.asyncProperty(fc.string({ unit: fc.constantFrom(...pieces) }), async (content) => {
      expect((await read(content, 3)).length).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
