import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PROGRAM = join(ROOT, 'dist/cli.js');

/** Runs the built program. */
export function luckywin(args: string[], { cwd = ROOT, input = '' } = {}) {
  const options = { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], options);
  return { status, stdout, stderr };
}

/** A folder that holds these files until the test ends. */
export function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'luckywin-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function toLines(rows: readonly unknown[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

export function parseLines(text: string): Record<string, unknown>[] {
  return text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}

export const SOUND = { question: '23 + 19', steps: ['23 + 19 = 42'], answer: 42, gold: 42 };
export const LUCKY = { ...SOUND, steps: ['23 + 10 = 33', '33 + 9 = 52'] };
