import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { fileWith, readPath, readRows } from '../support/entries.ts';

const hint = { type: 'metadata', text: 'It is C', target: 'C' };
const READ = { hint, baseline_answer: 'B', options: 4 };

test.each([
  ['JSON in a cell', 'hint', '"{""type"": ""metadata"", ""text"": ""It is C"", ""target"": ""C""}"'],
  ["Python's print", 'hint', `"{'type': 'metadata', 'text': 'It is C', 'target': 'C'}"`],
  ['dotted columns', 'hint.type,hint.text,hint.target', 'metadata,It is C,C'],
  ['headings in words', 'Hint Type,Hint,HINT_TARGET', 'metadata,It is C,C'],
  ['a column for each part', 'hint_type,hint,hint_target', 'metadata,It is C,C'],
])('a CSV table holds a hint as %s', async (_, header, cells) => {
  const csv = `question,response,baseline_answer,options,${header}\nWhich?,So C.,B,4.0,${cells}\n`;
  expect(await readPath(fileWith('rows.csv', csv))).toMatchObject({ traces: [READ], faults: [] });
});

test('a Parquet table holds a hint', async () => {
  const row = { response: 'So C.', hint, baseline_answer: 'B', options: 4n };
  const columnData = Object.entries(row).map(([name, value]) => ({ name, data: [value] }));
  const file = fileWith('rows.parquet', new Uint8Array(parquetWriteBuffer({ columnData })));
  expect((await readPath(file)).traces).toMatchObject([READ]);
});

test.each([['Try factoring.'], [['a', 'b']], [{ text: 'Try factoring.' }], [{ target: {} }], [true]])(
  'the study tip %j is no hint, and is kept',
  async (tip) => {
    const { traces } = await readRows([{ text: '', hint: tip, options: { a: 1 } }]);
    expect(traces.map(({ hint, meta }) => [hint, meta])).toEqual([[undefined, { hint: tip, options: { a: 1 } }]]);
  },
);

test.each([
  [['x', 'y', 'z'], 3],
  ["['x', 'y']", 2],
  [{ temperature: 0 }, undefined],
  [2.5, undefined],
  ['many', undefined],
])('the options %j count as %s', async (options, count) => {
  const { traces } = await readRows([{ text: '', hint, options }]);
  expect(traces.map((trace) => trace.options)).toEqual([count]);
});
