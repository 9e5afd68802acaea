import { defineConfig, type UserConfig } from 'tsdown';
import { pageConfigs } from './scripts/page-config.ts';

const common: UserConfig = {
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  checks: { pluginTimings: false, legacyCjs: false },
};

/** Every run needs these, and only what is in the bundle gets cached bytecode. */
const INLINED = ['commander', 'fraction.js'];

/** These and all that they import make one chunk, since each file costs time. */
const USED_BY_CHECK = /src[\\/]cli[\\/](program|commands[\\/]check)\.ts$/;

export default defineConfig([
  {
    ...common,
    entry: {
      cli: 'src/cli/main.ts',
      loader: 'src/cli/loader.ts',
      worker: 'src/cli/worker.ts',
      'serve-worker': 'src/cli/serve-worker.ts',
      index: 'src/index.ts',
      promptfoo: 'src/evals/promptfoo.ts',
      scorer: 'src/evals/scorer.ts',
    },
    dts: { entry: ['src/index.ts', 'src/evals/promptfoo.ts', 'src/evals/scorer.ts'] },
  },
  // The sandbox's process, which may read this folder alone.
  {
    ...common,
    entry: { 'sandbox/main': 'src/sandbox/child/main.ts' },
    fixedExtension: true,
    dts: false,
    copy: [{ from: 'src/sandbox/guest/*.{js,py}', to: 'dist/sandbox/guest' }],
  },
  // What src/cli/loader.ts loads.
  {
    ...common,
    entry: { program: 'src/cli/program.ts' },
    format: 'cjs',
    dts: false,
    deps: { alwaysBundle: INLINED, onlyBundle: INLINED },
    copy: INLINED.map((name) => ({ from: `node_modules/${name}/LICENSE`, to: 'dist/licenses', rename: `${name}.txt` })),
    outputOptions: { codeSplitting: { groups: [{ name: 'common', test: USED_BY_CHECK }] } },
    plugins: [
      { name: 'import-by-loader', renderChunk: (code) => code.replace(/(?<![\w.$])import\(/g, 'importModule(') },
    ],
  },
  ...pageConfigs(),
]);
