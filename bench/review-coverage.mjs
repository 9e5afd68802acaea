// Simulates reviews on ProcessBench's labels, and prints the table of docs/review.md.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'tsdown';
import { check } from '../dist/index.js';
import { readRows } from './derive.mjs';
import { table } from './markdown.mjs';

const SIZES = [1, 3, 10, 25, 50, 100, 200, 400];
const NARROW_ENOUGH = 0.2;

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '2000' } },
  allowPositionals: true,
});
if (positionals.length !== 1) {
  console.error('usage: node bench/review-coverage.mjs DIR [--runs N]');
  process.exit(2);
}

/** The review's own code draws and estimates. The library does not export it, so it is bundled here. */
async function loadSimulation() {
  const outDir = mkdtempSync(join(tmpdir(), 'luckywin-'));
  const entry = fileURLToPath(new URL('../test/support/simulated-review.ts', import.meta.url));
  try {
    await build({ config: false, entry: [entry], outDir, dts: false, fixedExtension: true, logLevel: 'silent' });
    return await import(pathToFileURL(join(outDir, 'simulated-review.mjs')).href);
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

const { simulatedReview, covers } = await loadSimulation();
const wins = readdirSync(positionals[0])
  .filter((name) => /^processbench-.*\.jsonl$/.test(name))
  .flatMap((name) => readRows(join(positionals[0], name)))
  .map((row) => ({ result: check(row), faulty: (row.label.first_error ?? -1) >= 0 }))
  .filter(({ result }) => result.correct);
const truth = wins.filter(({ faulty }) => !faulty).length / wins.length;

/** Each way of reviewing gives one estimate for a seed. */
const ways = [
  ...[...SIZES.filter((size) => size < wins.length), wins.length].map((size) => [size, ({ after }) => after(size)]),
  ['100, skipping half of the faulty', ({ after }) => after(100, (row, at) => row.faulty && at % 2 === 0)],
  ['until the interval is 20 points wide', untilNarrow],
];

function untilNarrow({ after }) {
  for (let size = 5; ; size += 5) {
    const estimate = after(size);
    if (estimate.high - estimate.low <= NARROW_ENOUGH) return estimate;
  }
}

const estimates = Array.from({ length: Number(values.runs) }, (_, seed) => {
  const review = simulatedReview(wins, seed);
  return ways.map(([, way]) => way(review));
});
const meanPoints = (index, of) =>
  ((100 * estimates.reduce((sum, all) => sum + of(all[index]), 0)) / estimates.length).toFixed(1);
const rows = ways.map(([name], index) => [
  name,
  `${meanPoints(index, (estimate) => Number(covers(estimate, truth)))}%`,
  meanPoints(index, ({ low, high }) => high - low),
  `${meanPoints(index, ({ value }) => value)}%`,
]);
const passes = wins.filter(({ result }) => result.verdict === 'pass').length;
console.log(`${wins.length} wins, ${(100 * truth).toFixed(1)}% labelled sound, ${passes} pass; ${values.runs} seeds\n`);
console.log(table(['traces judged', 'interval covers', 'mean width, points', 'mean estimate'], rows));
