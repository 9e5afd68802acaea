import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN_RULES } from '../../src/rules/built-in.ts';
import { luckywin, ROOT } from '../support/program.ts';

const IDS = [...BUILT_IN_RULES.map(({ id }) => id), 'last-int'];

test('lists the rules', () => {
  expect(luckywin(['explain']).stdout.match(/^[a-z-]+(?= {3})/gm)).toEqual(IDS);
});

test.each(IDS)('prints the page of %s', (id) => {
  expect(luckywin(['explain', id]).stdout).toBe(readFileSync(join(ROOT, `docs/rules/${id}.md`), 'utf8'));
});

test('names the rules when given another word', () => {
  expect(luckywin(['explain', '../cli'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('wrong-arithmetic'),
  });
});
