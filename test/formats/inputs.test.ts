import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { listInputs } from '../../src/formats/inputs.ts';
import { folderWith } from '../support/program.ts';

test("lists a folder's trace files in natural order, each once", () => {
  const names = ['10.jsonl', '2.jsonl', 'more/a.JSON', 'notes.txt', '.hidden.jsonl', 'node_modules/package.json'];
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  const inputs = listInputs([folder, join(folder, '2.jsonl')]);
  expect(inputs.map(({ name }) => relative(folder, name))).toEqual(['2.jsonl', '10.jsonl', join('more', 'a.JSON')]);
});

test('names a missing file, and a folder with nothing to read', () => {
  const folder = folderWith({ 'notes.md': '' });
  expect(() => listInputs([join(folder, 'gone.jsonl')])).toThrow('gone.jsonl: no such file or folder');
  expect(() => listInputs([folder])).toThrow('holds no .jsonl, .json, .csv');
});
