import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, LUCKY, luckywin, PROGRAM, parseLines, SOUND, toLines } from '../support/program.ts';

const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

test('saves each result with its trace, and each unreadable row', () => {
  const cwd = folderWith({ 'a.jsonl': toLines([{ ...LUCKY, seed: 1 }, 5]), 'out.jsonl': 'old' });
  expect(luckywin(['check', 'a.jsonl', '--out', 'out.jsonl'], { cwd }).status).toBe(3);
  expect(parseLines(read(cwd, 'out.jsonl'))).toMatchObject([
    { kind: 'luckywin-results', version: 1 },
    { kind: 'result', outcome: 'lucky-win', meta: { seed: 1 }, trace: { question: '23 + 19', steps: LUCKY.steps } },
    { kind: 'skipped', source: { file: 'a.jsonl', row: 2 }, line: 2, cause: 'a row must be an object, not a number' },
    { kind: 'end', traces: 1, skipped: 1 },
  ]);
  expect(luckywin(['check', 'out.jsonl'], { cwd }).stderr).toContain('holds results saved with --out');
});

test.each([
  ['run/a.jsonl', './run/../run/a.jsonl', 'it is one of the inputs'],
  ['run', 'run/a.jsonl', 'it is one of the inputs'],
  ['run', 'link.jsonl', 'it is one of the inputs'],
  ['run', 'run', 'it is not a regular file'],
  ['run', 'gone/out.jsonl', 'no such folder'],
])('check %s refuses --out %s', (input, out, message) => {
  const cwd = folderWith({ 'run/a.jsonl': toLines([SOUND]) });
  linkSync(join(cwd, 'run/a.jsonl'), join(cwd, 'link.jsonl'));
  expect(luckywin(['check', input, '--out', out], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(read(cwd, 'run/a.jsonl')).toBe(toLines([SOUND]));
});

test('a run that fails leaves the old file, and no draft', () => {
  const cwd = folderWith({ 'out.jsonl': 'old' });
  expect(luckywin(['check', '-', '--out', 'out.jsonl'], { cwd }).status).toBe(2);
  expect([readdirSync(cwd), read(cwd, 'out.jsonl')]).toEqual([['out.jsonl'], 'old']);
});

test.skipIf(process.platform === 'win32')('so does a run that is interrupted', async () => {
  const cwd = folderWith({ 'out.jsonl': 'old' });
  const child = spawn(process.execPath, [PROGRAM, 'check', '-', '--format', 'jsonl', '--out', 'out.jsonl'], { cwd });
  child.stdin.write(toLines([SOUND]));
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect((await once(child, 'close'))[0]).toBe(130);
  expect([readdirSync(cwd), read(cwd, 'out.jsonl')]).toEqual([['out.jsonl'], 'old']);
});
