// How the pages are bundled. Each src/page/NAME-page.tsx becomes dist/page/NAME.js, and they share dist/page/page.css.
import { readdirSync, readFileSync } from 'node:fs';
import type { UserConfig } from 'tsdown';

const BUNDLED = ['preact', 'katex', 'fraction.js'];
const STYLES = 'src/page/styles';

/** Either would end the element that holds the script, or hide its end. */
const BREAKS_OUT = /<\/script|<!--/i;

const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

/** A report is passed on by itself, so the notices must travel inside it. */
function notices(): string {
  const texts = BUNDLED.map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`);
  return `/*!\nluckywin\n\n${[read('LICENSE'), ...texts].join('\n')}*/\n`;
}

function styles(): string {
  const isLast = (name: string) => Number(name === 'media.css');
  const names = readdirSync(STYLES).sort((a, b) => isLast(a) - isLast(b) || Number(a > b) - Number(a < b));
  return names.map((name) => read(`${STYLES}/${name}`)).join('\n');
}

export function pageConfigs(): UserConfig[] {
  const pages = readdirSync('src/page').flatMap((file) => /^(.+)-page\.tsx$/.exec(file)?.[1] ?? []);
  return pages.map((name, index) => ({
    entry: { [name]: `src/page/${name}-page.tsx` },
    outDir: 'dist/page',
    tsconfig: 'src/page/tsconfig.json',
    platform: 'browser',
    target: 'es2023',
    format: 'iife',
    minify: true,
    dts: false,
    report: false,
    checks: { pluginTimings: false },
    deps: { alwaysBundle: () => true, onlyBundle: BUNDLED },
    outputOptions: { entryFileNames: '[name].js' },
    plugins: [
      {
        name: 'inlinable',
        generateBundle(_options, bundle) {
          for (const chunk of Object.values(bundle)) {
            if (chunk.type !== 'chunk') continue;
            chunk.code = notices() + chunk.code;
            if (BREAKS_OUT.test(chunk.code)) throw new Error(`${chunk.fileName} cannot stand inside a script element`);
          }
          if (index === 0) this.emitFile({ type: 'asset', fileName: 'page.css', source: styles() });
        },
      },
    ],
  }));
}
