import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './program.ts';

const FENCED = /^ *(`{3,})(\w*)\n(.*?)^ *\1$/gms;

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
];

export function readPage(page: string): string {
  return readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
}

export function blocksIn(page: string, ...languages: string[]): { language: string; code: string }[] {
  return [...readPage(page).matchAll(FENCED)]
    .map(([, , language = '', code = '']) => ({ language, code }))
    .filter(({ language }) => languages.includes(language));
}

export function proseOf(page: string): string {
  return readPage(page).replace(FENCED, '');
}
