import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../src/cli/program.ts';
import { TERMS } from '../src/report/terms.ts';
import { blocksIn, PAGES, proseOf, readPage } from './support/docs.ts';
import { DocsShell } from './support/docs-shell.ts';
import { luckywin, parseLines, ROOT } from './support/program.ts';

/** One page starts a Python runtime, which takes long on a busy machine. */
const PAGE_TIMEOUT = { timeout: 180_000 };

const pagesWith = (...languages: string[]) => PAGES.filter((page) => blocksIn(page, ...languages).length > 0);

function linesOf(script: string): string[] {
  const lines = script.replace(/\\\n */g, '').split('\n');
  return lines.map((line) => line.replace(/(?:^|\s)#.*/, '').trim()).filter(Boolean);
}

test.each(pagesWith('sh', 'console'))('the commands of %s run, and print what is shown', PAGE_TIMEOUT, async (page) => {
  const shell = new DocsShell();
  for (const { language, code } of blocksIn(page, 'sh', 'console')) {
    if (language === 'sh') for (const line of linesOf(code)) await shell.run(line);
    else {
      for (const exchange of code.split(/^\$ /m).filter(Boolean)) {
        const [command = '', ...shown] = exchange.split('\n');
        const stdout = await shell.run(command);
        for (const part of shown.join('\n').split('…\n')) expect(stdout).toContain(part);
      }
    }
  }
});

test.each(pagesWith('js'))('the examples of %s print what their comments say', (page) => {
  for (const { code } of blocksIn(page, 'js')) {
    // Only inside the package does its name resolve to this build.
    const options = { cwd: ROOT, encoding: 'utf8' } as const;
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], options);
    expect(printed.trimEnd().split('\n')).toEqual(code.match(/(?<=; \/\/ ).*/g));
  }
});

test("the input page's rows can be read", () => {
  const rows = blocksIn('docs/input.md', 'json').map(({ code }) => code);
  const { status, stdout } = luckywin(['check', '-', '--format', 'json'], { input: rows.join('') });
  expect([status, JSON.parse(stdout).traces]).toEqual([0, 3]);
});

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  const headings = proseOf(page).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('every relative link leads to a file, and to a heading in it', () => {
  const links = PAGES.flatMap((page) => {
    const prose = proseOf(page).replace(/(`+).*?\1/g, '');
    return (prose.match(/(?<=\]\()(?!\w+:)[^)\s]+/g) ?? []).map((link) => ({ page, link }));
  });
  const broken = links.filter(({ page, link }) => {
    const [path, anchor] = link.split('#');
    const target = path ? posix.join(posix.dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(links).not.toEqual([]);
  expect(broken).toEqual([]);
});

describe('the docs name', () => {
  const { commands } = createProgram();
  const missingFrom = (text: string, names: string[]) =>
    [...new Set(names)].filter((name) => !new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(text));
  const rules = readdirSync(join(ROOT, 'docs/rules')).map((name) => name.replace('.md', ''));

  test('every page, in the README', () => {
    expect(
      missingFrom(
        readPage('README.md'),
        readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
      ),
    ).toEqual([]);
  });

  test('every command and option', () => {
    expect(
      missingFrom(
        readPage('docs/cli.md'),
        commands.map((command) => `luckywin ${command.name()}`),
      ),
    ).toEqual([]);
    const flags = commands.flatMap(({ options }) => options.flatMap(({ long }) => long ?? []));
    expect(missingFrom(PAGES.map(readPage).join('\n'), flags)).toEqual([]);
  });

  test('every rule, as `explain` does', () => {
    expect(missingFrom(readPage('docs/checker.md'), rules)).toEqual([]);
    expect(missingFrom(luckywin(['explain']).stdout, rules)).toEqual([]);
  });

  test('every field of a result and a summary, and every outcome and reason', () => {
    const args = ['check', ...['tools', 'hints', 'citations', 'code'].map((name) => `examples/${name}.jsonl`)];
    const results = parseLines(luckywin([...args, '--format', 'jsonl']).stdout);
    const summary = JSON.parse(luckywin([...args, '--format', 'json']).stdout);
    const terms = TERMS.filter(({ kind }) => kind !== 'rate').map(({ id }) => id);
    const names = [...[...results, summary].flatMap(Object.keys), ...terms].map((name) => `\`${name}\``);
    expect(missingFrom(readPage('docs/results.md'), names)).toEqual([]);
  });
});
