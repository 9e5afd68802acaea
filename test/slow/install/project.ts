import { spawnSync } from 'node:child_process';
import { lstatSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';

// An outer `npm run` passes down the checkout's paths, which a user's shell does not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?:package|lifecycle|config_(?:local_)?prefix)/.test(name)),
);

/** Gives standard output, and fails unless the command succeeds. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

export function emptyProject(): string {
  const folder = mkdtempSync(join(tmpdir(), 'luckywin-install-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

/** Counts whole blocks, as `du` does. */
export function megabytesOnDisk(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.reduce((sum, name) => sum + lstatSync(join(folder, name)).blocks * 512, 0) / 1e6;
}

export function withInstallScripts(project: string): string[] {
  const lock = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  const packages: Record<string, { hasInstallScript?: boolean }> = lock.packages;
  expect(Object.keys(packages)).toContain('node_modules/piscina');
  return Object.keys(packages).filter((path) => packages[path]?.hasInstallScript);
}
