// These files were written by the tools themselves: see test/slow/real-logs, which runs this on fresh ones.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { checkTrace } from '../../src/check/check-trace.ts';
import { copyRows } from '../../src/formats/copy-rows.ts';
import { type Input, listInputs } from '../../src/formats/inputs.ts';
import { loadParquet } from '../../src/formats/storage/parquet.ts';
import { fileWith, readPath } from '../support/entries.ts';
import { ROOT } from '../support/program.ts';

const LOGS = process.env.REAL_LOGS ?? join(ROOT, 'test/fixtures/logs');
const OUTCOMES = ['faithful-win', 'lucky-win', 'honest-miss', 'unchecked-miss'];

async function read(name: string) {
  const { traces, faults, notes } = await readPath(join(LOGS, name));
  expect(faults).toEqual([]);
  traces.sort((a, b) => (a.id ?? '').localeCompare(b.id ?? ''));
  return { traces, notes, outcomes: traces.map((trace) => checkTrace(trace).outcome) };
}

test("lm-eval's folder gives a trace for each document and repeat, with every filter's score", async () => {
  const { traces, notes, outcomes } = await read('lm-eval');
  expect(outcomes).toEqual(OUTCOMES.flatMap((outcome) => [outcome, outcome]));
  expect(traces[0]).toMatchObject({
    id: '0/0',
    problem_id: 'sums/0',
    model: 'acme/tiny',
    question: 'What is 23 + 19?',
  });
  expect(traces[0]?.meta.recorded).toEqual({ 'exact_match,strict': 0, 'exact_match,flexible': 1 });
  expect(traces[1]?.meta.recorded).toBeUndefined();
  expect(notes).toEqual([expect.stringMatching(/results_.*passed over/)]);
});

test.each(['sums.eval', 'sums.json.gz'])("Inspect's %s gives each epoch, with its tool calls", async (name) => {
  const { traces, outcomes } = await read(`inspect/${name}`);
  expect(outcomes).toEqual(OUTCOMES.flatMap((outcome) => [outcome, outcome]));
  expect(traces[1]).toMatchObject({
    id: '1/2',
    problem_id: 'sums/1',
    model: 'openai-api/mock/tiny',
    meta: { recorded: { match: 1 } },
  });
  expect(traces[0]?.messages).toMatchObject([
    { role: 'user' },
    {
      reasoning: 'I will add.',
      tool_calls: [{ id: 'call_1', function: { name: 'add', arguments: '{"x":23,"y":19}' } }],
    },
    { role: 'tool', content: '42', tool_call_id: 'call_1' },
    { role: 'assistant' },
  ]);
  expect(traces.filter((trace) => trace.cut_off).map(({ id }) => id)).toEqual(['4/1', '4/2']);
});

test.each(['lighteval', 'trl', 'typed'])('reads %s.parquet', async (name) => {
  const { traces, outcomes } = await read(`parquet/${name}.parquet`);
  expect(outcomes).toEqual(OUTCOMES);
  expect(traces[0]).toMatchObject({ question: 'What is 23 + 19?', gold: '42' });
});

test('a copy of a Parquet file keeps its schema and its values', async () => {
  const path = join(LOGS, 'parquet/typed.parquet');
  const copy = fileWith('copy.parquet', '');
  const write = (bytes: Uint8Array) => writeFileSync(copy, bytes, { flag: 'a' });
  await copyRows(listInputs([path])[0] as Input, (row) => row !== 1, { name: copy, write });
  const facts = async (file: string) => (await readPath(file)).traces.map(({ source: _source, ...trace }) => trace);
  expect(await facts(copy)).toEqual((await facts(path)).slice(1));
  expect((await facts(copy))[0]?.id).toBe('1152921504606846977');
  const { schema } = (await loadParquet(path)).metadata;
  const level = { name: 'level', type: 'INT32', repetition_type: 'OPTIONAL', converted_type: 'UINT_8' };
  expect((await loadParquet(copy)).metadata.schema).toEqual([...schema.slice(0, -1), level]);
});

describe.each([
  ['inspect/sums.eval', 8],
  ['parquet/lighteval.parquet', 4],
])('%s', (name, count) => {
  const bytes = readFileSync(join(LOGS, name));

  test('is read from a stream too', async () => {
    expect((await readPath(fileWith('log', gzipSync(bytes)))).traces).toHaveLength(count);
  });

  test('is named when it is cut short', async () => {
    const { faults } = await readPath(fileWith('log', bytes.subarray(0, -100)));
    expect(faults).toEqual([expect.stringContaining('damaged or cut short')]);
  });
});
