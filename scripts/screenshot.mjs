// Makes docs/report.png from examples/classroom.json. It needs a build, and Chromium on the PATH.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../test/slow/browser/launch.mjs';

const WIDTH = 1120;
const MARGIN = 32;

const folder = mkdtempSync(join(tmpdir(), 'luckywin-'));
const report = join(folder, 'report.html');
const browser = await launchChromium();
try {
  execFileSync(process.execPath, ['dist/cli.js', 'report', 'examples/classroom.json', '--out', report]);
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(report).href);
  const { y, height } = await page.locator('.overview').boundingBox();
  await page.screenshot({ path: 'docs/report.png', clip: { x: 0, y: 0, width: WIDTH, height: y + height + MARGIN } });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
