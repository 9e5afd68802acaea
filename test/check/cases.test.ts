import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';

describe.each(['arithmetic', 'algebra'])('%s cases', (name) => {
  const lines = readFileSync(new URL(`../fixtures/cases/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  test.each(lines.map((line) => JSON.parse(line)))('$id', ({ expect: wanted, ...row }) => {
    const result = check(row);
    for (const [field, value] of Object.entries(wanted)) expect([value].flat(), field).toContain(result[field]);
  });
});
