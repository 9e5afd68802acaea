// The program as the wheel carries it: the usual build, with its dependencies inlined so that it needs no node_modules.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type CopyEntry, defineConfig, type Rolldown, type UserConfig } from 'tsdown';
import builds from '../tsdown.config.ts';

const root = resolve(process.env.LUCKYWIN_BUNDLE ?? '');
const LICENCES = join(root, 'dist/licenses');

/** These load WebAssembly or native code from their own folders. The program looks for them when it needs them. */
const LEFT_OUT = [/^pyodide/, /^quickjs-emscripten/, /^@huggingface\//, /^@napi-rs\//];

/** Two modules find a file at run time, in ways that a bundler cannot follow. */
const REWRITES = [
  {
    file: /piscina[\\/]dist[\\/]index\.js$/,
    from: "__dirname, 'worker.js'",
    to: "__filename, '../piscina-worker.cjs'",
  },
  {
    file: /src[\\/]report[\\/]columns\.ts$/,
    from: "createRequire(import.meta.url)('string-width')",
    to: "require('string-width')",
  },
];

const rewrite: Rolldown.Plugin = {
  name: 'rewrite',
  transform(code, id) {
    const change = REWRITES.find(({ file }) => file.test(id));
    if (change && !code.includes(change.from)) this.error(`${id} no longer holds ${change.from}`);
    return change && code.replace(change.from, change.to);
  },
};

/** Writes the licence of each package that has code in the bundle. */
const licences: Rolldown.Plugin = {
  name: 'licences',
  writeBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const folders = modules.flatMap((id) => /^[^\0].*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []);
    mkdirSync(LICENCES, { recursive: true });
    for (const folder of new Set(folders)) {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const target = join(LICENCES, `${name.replace('/', '+')}@${version}`);
      const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
      for (const file of files) copyFileSync(join(folder, file), `${target}.${file}`);
      if (files.length > 0) continue;
      if (!license) this.error(`${name} states no licence`);
      writeFileSync(`${target}.LICENSE`, `${name} is licensed under ${license}. Its package holds no licence text.\n`);
    }
  },
};

const piscinaWorker: UserConfig = {
  entry: { 'piscina-worker': 'node_modules/piscina/dist/worker.js' },
  format: 'cjs',
  target: 'node20.19',
  checks: { pluginTimings: false, legacyCjs: false },
};

export default defineConfig(
  [...builds, piscinaWorker].map((build) => ({
    ...build,
    cwd: process.cwd(),
    outDir: resolve(root, build.outDir ?? 'dist'),
    clean: false,
    copy: ((build.copy ?? []) as CopyEntry[]).map((entry) => ({ ...entry, to: resolve(root, entry.to ?? 'dist') })),
    dts: false,
    shims: true,
    deps: { alwaysBundle: (id) => !LEFT_OUT.some((name) => name.test(id)), neverBundle: LEFT_OUT, onlyBundle: false },
    plugins: [build.plugins, rewrite, licences],
  })),
);
