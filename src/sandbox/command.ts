// The command line of the sandbox's process: Node with its permissions withheld, inside bubblewrap where that works.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, isAbsolute, join, sep } from 'node:path';
import type { Language } from '../core/code.ts';
import { HEAP_MB, STACK_KB } from './limits.ts';

const PACKAGES = { python: 'pyodide', javascript: 'quickjs-emscripten' } as const;
const WASM_PAGES_PER_MB = 16;

/** What Node itself needs to start. */
const SYSTEM_PATHS = ['/usr/lib', '/usr/lib64', '/usr/share/nodejs', '/lib', '/lib64', '/etc/ld.so.cache'];

export interface Command {
  file: string;
  args: string[];
}

/** `folder` holds the built child and its guest files. */
export function sandboxCommand(
  language: Language,
  folder: string,
  seconds: number,
  bubblewrap: string | null,
): Command {
  const entry = findPackage(PACKAGES[language], folder);
  // QuickJS is spread over several packages, which may lie anywhere in the outermost node_modules.
  const modules = entry.indexOf(`${sep}node_modules${sep}`);
  const runtime = language === 'python' || modules < 0 ? dirname(entry) : join(entry.slice(0, modules), 'node_modules');
  const readable = [realpathSync(folder), runtime] as const;
  const args = [
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    ...readable.map((path) => `--allow-fs-read=${path}`),
    '--disallow-code-generation-from-strings',
    `--wasm-max-mem-pages=${HEAP_MB * WASM_PAGES_PER_MB}`,
    `--stack-size=${STACK_KB}`,
    '--expose-gc',
    '--no-warnings',
    join(readable[0], 'main.mjs'),
    language,
    language === 'python' ? runtime : entry,
    String(seconds),
  ];
  if (!bubblewrap) return { file: process.execPath, args };
  return { file: bubblewrap, args: ['--info-fd', '3', ...wrapped(readable), ...args] };
}

function findPackage(name: string, folder: string): string {
  try {
    return createRequire(join(folder, 'main.mjs')).resolve(name);
  } catch (cause) {
    const where = 'in a folder above this program, or name its node_modules in NODE_PATH';
    throw new Error(`--run-code needs the npm package ${name}. Run "npm install ${name}" ${where}`, { cause });
  }
}

/** A build from conda-forge keeps its shared libraries beside it. */
function ownLibraries(): string[] {
  const folder = join(dirname(process.execPath), '..', 'lib');
  return existsSync(folder) && readdirSync(folder).some((name) => name.startsWith('libnode.so')) ? [folder] : [];
}

/** No network, no other process in sight, and no file but these, read-only. */
function wrapped(readable: readonly string[]): string[] {
  const paths = [...SYSTEM_PATHS, ...ownLibraries(), process.execPath, ...readable];
  const mounts = paths.flatMap((path) => ['--ro-bind-try', path, path]);
  const walls = ['--unshare-all', '--die-with-parent', '--new-session', '--as-pid-1', '--cap-drop', 'ALL'];
  return [...walls, ...mounts, '--proc', '/proc', '--remount-ro', '/', '--chdir', '/', process.execPath];
}

/** Null where it is absent, and where it cannot start Node, as in a container that forbids namespaces. */
export function findBubblewrap(): string | null {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const path = folders.map((folder) => join(folder, 'bwrap')).find((candidate) => existsSync(candidate));
  if (!path) return null;
  return spawnSync(path, [...wrapped([]), '--version'], { env: {}, stdio: 'ignore' }).status === 0 ? path : null;
}
