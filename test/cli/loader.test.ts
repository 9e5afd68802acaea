import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, luckywin, ROOT } from '../support/program.ts';

const CHECK = ['check', 'examples/classroom.json'];

/** Runs a copy of the built program, after a change to each of its files with this ending. */
function runCopy(args: string[], ending = '.cache', change = (_path: string) => {}) {
  const dist = join(folderWith({ 'package.json': '{ "type": "module" }' }), 'dist');
  cpSync(join(ROOT, 'dist'), dist, { recursive: true });
  const names = readdirSync(dist).filter((name) => name.endsWith(ending));
  expect(names).not.toEqual([]);
  for (const name of names) change(join(dist, name));
  const options = { cwd: ROOT, encoding: 'utf8', env: { ...process.env, LUCKYWIN_DEBUG: '1' } } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(dist, 'cli.js'), ...args], options);
  return { status, stdout, stderr };
}

const replacing = (from: string, to: string) => (path: string) =>
  writeFileSync(path, readFileSync(path, 'latin1').replace(from, to), 'latin1');

test.each([
  ['missing', (path: string) => rmSync(path)],
  ['cut short', (path: string) => truncateSync(path, statSync(path).size - 100)],
  ['from another Node', replacing(process.version, 'v0.0.0')],
])('a cache that is %s changes nothing', (_, change) => {
  expect(runCopy(CHECK, '.cache', change)).toEqual(luckywin(CHECK));
});

test('an edit that keeps the length of the code still wins over the cache', () => {
  expect(runCopy(['--help'], '.cjs', replacing('or list them', 'OR LIST THEM')).stdout).toContain('OR LIST');
});

test('a stack trace names functions and lines, and not the folder of the build', () => {
  const { stderr } = runCopy(['check', 'missing.json']);
  expect(stderr).toMatch(/at listInputs \(luckywin\/dist\/\S+\.cjs:\d+:\d+\)/);
  expect(stderr).not.toContain(ROOT);
});
