// Loads the program's CommonJS chunks with the bytecode that the build saved, which Node 20 cannot do by itself.
import type { Script } from 'node:vm';
import type * as Program from './program.ts';

// An `import` of a built-in reads every export, and so loads parts of Node that are otherwise left alone.
const { readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const vm = process.getBuiltinModule('node:vm');

const require = createRequire(import.meta.url);
const chunks = new Map<string, { exports: object; source: Buffer; script: Script }>();

/** The build puts this in place of `import()`, which fails in code that comes from a cache. */
const importModule = (specifier: string): Promise<unknown> => import(specifier);

/** V8 checks only its own version and the source's length, so a cache opens with all else that it depends on. */
function stampOf(source: Buffer): Buffer {
  return Buffer.concat([
    Buffer.from(`${process.version} ${process.platform} ${process.arch} ${source.length}\n`),
    source,
  ]);
}

function readCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(`${path}.cache`);
    const stamp = stampOf(source);
    return stamp.equals(cache.subarray(0, stamp.length)) ? cache.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

function load(specifier: string): unknown {
  if (!specifier.startsWith('./')) return require(specifier);
  const path = require.resolve(specifier);
  let chunk = chunks.get(path);
  if (!chunk) {
    const source = readFileSync(path);
    const code = `(function (exports, require, __filename, importModule) {${source}\n})`;
    // A cache keeps this name for stack traces, so it must not be a path on the machine that built it.
    const filename = `luckywin/dist/${specifier.slice(2)}`;
    const script = new vm.Script(code, { filename, cachedData: readCache(path, source) });
    chunk = { exports: {}, source, script };
    chunks.set(path, chunk);
    script.runInThisContext()(chunk.exports, load, path, importModule);
  }
  return chunk.exports;
}

export function loadProgram(): typeof Program {
  return load('./program.cjs') as typeof Program;
}

/** Only the build calls this, after a run, so that the functions which a run needs have been compiled. */
export function saveCaches(): void {
  for (const [path, { source, script }] of chunks) {
    writeFileSync(`${path}.cache`, Buffer.concat([stampOf(source), script.createCachedData()]));
  }
}
