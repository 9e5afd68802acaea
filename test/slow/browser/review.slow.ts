// Every key here is pressed by a script.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { folderWith, parseLines, ROOT, toLines } from '../../support/program.ts';
import { hasFalseSum, NO, startReview, wins, YES } from '../../support/review.ts';
import { useChromium } from './watched-page.ts';

const open = useChromium();

async function reviewOf(rows: object[], args: string[] = [], options: Parameters<typeof open>[1] = {}) {
  const cwd = folderWith({ 'run.jsonl': toLines(rows) });
  const start = (...more: string[]) => startReview(cwd, ['run.jsonl', '--reviewer', 'script', ...args, ...more]);
  const server = await start();
  const page = await open(server.url, options);
  await page.waitForSelector('.rubric');
  const stored = () => parseLines(readFileSync(join(cwd, 'run.review'), 'utf8')).slice(1);
  return { server, start, page, stored };
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

const judged = (page: Page, count: number) => page.getByText(new RegExp(`^${count} of \\d+ judged`)).waitFor();
const question = (page: Page) => page.innerText('.desk .question');

test('a whole review by keyboard: blind, saved before it is confirmed, and narrowing to the truth', async () => {
  const { page, stored } = await reviewOf(wins(9));
  const widths: number[] = [];
  for (let count = 1; count <= 9; count++) {
    expect(await page.locator('.desk :is(.verdict, .finding, .badge, .flag)').count()).toBe(0);
    const isFaulty = hasFalseSum(await page.innerText('.desk .steps'));
    await press(page, ...(isFaulty ? ['y', 'n', '2', 'Enter'] : ['a']));
    await judged(page, count);
    expect(stored()).toHaveLength(count);
    expect(stored().at(-1)).toMatchObject(
      isFaulty ? { answers: NO, first_wrong: { step: 1, span: { start: 16, end: 29 } } } : { answers: YES },
    );
    expect(await page.innerText('.last')).toMatch(isFaulty ? /faulty at step 2\. The checker failed it/ : /sound/);
    widths.push(Number(await page.getAttribute('.reach', 'width')));
  }
  expect(widths[0]).toBeGreaterThan(60);
  expect(widths[7]).toBeLessThan(25);
  expect(await page.innerText('.estimate')).toMatch(/67%\s+exactly[\s\S]*The checker passes 56%/);
  await page.getByText('That was the last trace').waitFor();
});

test('undo, notes and skips; a reload resumes', async () => {
  const { page, stored } = await reviewOf(wins(6));
  const first = await question(page);
  await press(page, 'n', 'u', 't');
  await page.keyboard.type('any <b>sum</b>');
  await press(page, 'Enter', 'y', 'c');
  await judged(page, 1);
  expect(stored()).toMatchObject([{ answers: { reaches: 'yes' }, faulty: null, note: 'any <b>sum</b>' }]);
  await press(page, 'u');
  await judged(page, 0);
  expect([await question(page), await page.getByLabel('Note').inputValue()]).toEqual([first, 'any <b>sum</b>']);

  await press(page, 's');
  await page.getByText('You skipped the previous trace').waitFor();
  const second = await question(page);
  expect(page.url()).not.toContain('token');
  await page.reload();
  expect(await question(page)).toBe(second);
  await press(page, 'r');
  await page.getByText('You skipped this trace before').waitFor();
  expect(await question(page)).toBe(first);
});

test('a held key judges one trace, and no key judges a trace that is out of sight', async () => {
  const { page, stored } = await reviewOf(wins(6));
  await page.keyboard.down('a');
  await judged(page, 1);
  await page.keyboard.down('a');
  await page.keyboard.up('a');
  await press(page, 'v', 'a');
  await page.waitForSelector('.previous .verdict');
  await press(page, 'b', 'a');
  await page.waitForSelector('.browser .verdict');
  expect(await page.locator('.index li').count()).toBe(1);
  expect(await page.innerText('.browser .facts')).toContain('your judgement: sound');
  await press(page, 'b');
  await page.waitForSelector('.rubric');
  expect(stored()).toHaveLength(1);
});

test('after a kill the page confirms nothing, and a new address in the same tab goes on', async () => {
  const { page, server, start, stored } = await reviewOf(wins(6), [], { allowed: /ERR_CONNECTION_REFUSED/ });
  await press(page, 'a');
  await judged(page, 1);
  const next = await question(page);
  await server.stop('SIGKILL');
  await press(page, 'a');
  expect(await page.innerText('[role=alert]')).toMatch(/^Not saved: the command has stopped/);
  expect([await question(page), stored().length]).toEqual([next, 1]);
  expect(await page.innerText('.last')).not.toContain('Saved');

  const { url } = await start('--port', new URL(server.url).port);
  await Promise.all([page.waitForEvent('load'), page.evaluate((address) => location.assign(address), url)]);
  expect(await question(page)).toBe(next);
  await press(page, 'a');
  await judged(page, 2);
});

test('a tab that has fallen behind writes nothing, and catches up', async () => {
  const { page, server, stored } = await reviewOf(wins(6), [], { allowed: /409/ });
  await server.judge();
  await press(page, 's');
  await judged(page, 1);
  expect([await page.innerText('[role=alert]'), stored().length]).toEqual([expect.stringMatching(/^Not saved/), 1]);
});

test('by touch on a phone, with a rubric of one’s own and a long trace of markup', async () => {
  const markup = '</script><img src=x onerror=alert(1)> $\\href{javascript:alert(1)}{x}$';
  const text = `<think>\n${`${markup}\n`.repeat(120)}</think>\nThe answer is 42.`;
  const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, colorScheme: 'dark' } as const;
  const rubric = ['--rubric', join(ROOT, 'examples/rubric.json')];
  const { page, stored } = await reviewOf([{ question: markup, text, gold: 42 }], rubric, phone);
  expect([await page.locator('.desk .step').count(), await page.locator('.desk :is(img, a)').count()]).toEqual([
    121, 0,
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect((await page.locator('.rubric').boundingBox())?.y).toBeLessThan(600);
  for (const name of ['no', 'wrong']) await page.locator('.open').getByRole('button', { name, exact: true }).tap();
  await page.locator('[data-step="60"] .step-text').tap();
  await page.getByText('Save with step 61').tap();
  await judged(page, 1);
  expect(stored()).toMatchObject([{ answers: { slip: 'no', method: 'wrong' }, first_wrong: { step: 60 } }]);
});
