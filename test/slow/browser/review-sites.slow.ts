import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, toLines } from '../../support/program.ts';
import { startReview, wins, YES } from '../../support/review.ts';
import { launchChromium } from './launch.mjs';

/** A second site on loopback, which keeps all that the browser tells it. */
async function startOtherSite() {
  const heard: string[] = [];
  const server = createServer((request, reply) => {
    heard.push(JSON.stringify([request.url, request.headers]));
    reply.setHeader('content-type', 'text/html').end('<!doctype html><body>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { port: (server.address() as AddressInfo).port, heard };
}

// To a browser, another port of 127.0.0.1 is the same site, and localhost is a different one.
test.each(['127.0.0.1', 'localhost'])('a page from %s can neither read nor write an open review', async (host) => {
  const cwd = folderWith({ 'run.jsonl': toLines(wins(6)) });
  const review = await startReview(cwd, ['run.jsonl', '--reviewer', 'script']);
  const { current, last } = await review.judge();
  const stored = readFileSync(join(cwd, 'run.review'), 'utf8');
  const site = await startOtherSite();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const context = await browser.newContext();
  const [own, other] = [await context.newPage(), await context.newPage()];
  await own.goto(review.url);
  await own.waitForSelector('.rubric');
  await other.goto(`http://${host}:${site.port}/`);

  // The other page is handed the token and the right bodies, so that each refusal is the origin's doing.
  const bodies = {
    judge: JSON.stringify({ trace_hash: current?.trace_hash, answers: YES, step: null, note: '' }),
    undo: JSON.stringify({ id: last?.judgement.id }),
  };
  const seen = await other.evaluate(
    async ({ origin, url, token, bodies }) => {
      const read = (path: string, options: RequestInit) =>
        fetch(`${origin}/${path}`, options).then(
          (reply) => reply.text(),
          () => '',
        );
      let text = '';
      for (const options of [{ headers: { authorization: `Bearer ${token}` } }, {}, { mode: 'no-cors' as const }]) {
        for (const path of ['', 'view', 'judged']) text += await read(path, options);
        for (const [path, body] of Object.entries(bodies))
          text += await read(path, { ...options, method: 'POST', body });
      }
      const frame = Object.assign(document.createElement('iframe'), { src: url });
      await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
      return text + document.cookie + JSON.stringify([sessionStorage, localStorage]);
    },
    { origin: review.origin, url: review.url, token: review.token, bodies },
  );
  expect(seen).toBe('[{},{}]');
  expect(other.frames().map((frame) => frame.url())).toEqual([other.url(), 'chrome-error://chromewebdata/']);

  const [popup] = await Promise.all([
    context.waitForEvent('page'),
    other.evaluate((origin) => void window.open(origin), review.origin),
  ]);
  expect(await popup.innerText('[role=alert]')).toContain('open the whole address');
  expect(await popup.evaluate(() => window.opener)).toBeNull();

  expect(readFileSync(join(cwd, 'run.review'), 'utf8')).toBe(stored);
  expect(await context.cookies()).toEqual([]);
  expect(site.heard.join()).not.toContain(review.token);
  await own.bringToFront();
  await own.keyboard.press('a');
  await own.getByText('2 of 6 judged').waitFor();
});
