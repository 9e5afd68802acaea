import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { luckywin, ROOT } from './support/program.ts';

function blocksIn(page: string, language: string): string[] {
  const text = readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
  return text.match(new RegExp(`(?<=\`\`\`${language}\n)[^]*?(?=\`\`\`)`, 'g')) ?? [];
}

test.each([
  'README.md',
  'docs/cli.md',
  'docs/runs.md',
  'docs/logs.md',
  'docs/hints.md',
  'docs/citations.md',
  'docs/prm.md',
  'docs/review.md',
])('%s shows real output', (page) => {
  const blocks = blocksIn(page, 'console');
  expect(blocks).not.toEqual([]);
  for (const block of blocks) {
    const [command = '', ...shown] = block.split('\n');
    const { stdout } = luckywin(command.split(' ').slice(2));
    for (const part of shown.join('\n').split('…\n')) expect(stdout).toContain(part);
  }
});

test('the README links to every page', () => {
  const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
  expect(readdirSync(join(ROOT, 'docs')).filter((page) => !readme.includes(`](docs/${page})`))).toEqual([]);
});

test.each(['library', 'reward', 'evals'])('the examples of docs/%s.md print what their comments say', (page) => {
  const blocks = blocksIn(`docs/${page}.md`, 'js');
  expect(blocks).not.toEqual([]);
  for (const code of blocks) {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
      cwd: ROOT,
      encoding: 'utf8',
    });
    expect(printed.trimEnd().split('\n')).toEqual(code.match(/(?<=; \/\/ ).*/g));
  }
});

test("the input page's rows can be read", () => {
  const { status, stdout } = luckywin(['check', '-', '--format', 'json'], {
    input: blocksIn('docs/input.md', 'json').join(''),
  });
  expect([status, JSON.parse(stdout).traces]).toEqual([0, 3]);
});
