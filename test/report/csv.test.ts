import { expect, test } from 'vitest';
import { type Cell, csvRows } from '../../src/report/csv.ts';
import { luckywin } from '../support/program.ts';

test.each<[Cell, string]>([
  ['=1+1', `"'=1+1"`],
  [' \t@SUM(A1)', `"'@SUM(A1)"`],
  ['-2+x', `"'-2+x"`],
  ['＝1', `"'＝1"`],
  ['a; =1+1', `"a;' =1+1"`],
  ['1/2', `"'1/2"`],
  ['007', `"'007"`],
  ['1234567890123456', `"'1234567890123456"`],
  ['-5.25', '"-5.25"'],
  ['say "a",\r\n=b\u001b[0m', '"say ""a"", =b\ufffd[0m"'],
  [false, 'false'],
  [0, '0'],
  [null, ''],
])('writes %j as %s', (cell, written) => {
  expect(csvRows({ cell: (item: Cell) => item }, [cell])).toBe(`${written}\r\n`);
});

test('cuts a text that a cell cannot hold', () => {
  expect(csvRows({ cell: (text: string) => text }, ['x'.repeat(40_000)]).length).toBeLessThan(32_767);
});

test.each([
  ['check examples/classroom.json', 8, 'id,problem_id,model,answer'],
  ['vote examples/votes.jsonl', 3, 'problem_id,group,gold,traces'],
])('%s --format csv has a BOM, a header and %i rows', (command, rows, header) => {
  const lines = luckywin([...command.split(' '), '--format', 'csv']).stdout.split('\r\n');
  expect([lines[0]?.slice(0, header.length + 1), lines.length]).toEqual([`\ufeff${header}`, rows + 2]);
});
