// Lists the findings gained and lost, and the verdicts changed, from a commit's build to the working tree's.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { changesBetween } from './compare-results.mjs';

const USAGE = 'usage: npm run diff-findings -- [REF] FILE... [options of check]';
const ROWS_SKIPPED = 3;
/** npm runs a script in the package's root, wherever it was called. */
const CALLED_IN = process.env.INIT_CWD ?? process.cwd();

/** Builds a commit in a folder of its own, with the packages that are installed here. */
async function buildCommit(ref, folder) {
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, '--end-of-options', ref], { stdio: 'pipe' });
  execFileSync('tar', ['-xf', archive, '-C', folder]);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const { build } = await import('tsdown');
  await build({ cwd: folder, dts: false, logLevel: 'warn' });
}

/** Maps each trace's place in the input to its result. */
async function resultsOf(root, args) {
  const child = spawn(process.execPath, [resolve(root, 'dist/cli.js'), 'check', ...args, '--format', 'jsonl'], {
    cwd: CALLED_IN,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const results = new Map();
  let [previous, sample] = ['', 0];
  for await (const line of createInterface({ input: child.stdout })) {
    const { source, id, verdict, first_error, answer, correct, findings, meta } = JSON.parse(line);
    const row = `${source.file}:${source.row}`;
    [previous, sample] = [row, row === previous ? sample + 1 : 0];
    const title = [row, id, meta.label !== undefined && `label ${JSON.stringify(meta.label)}`].filter(Boolean);
    results.set(`${row} ${sample}`, { title: title.join('  '), verdict, first_error, answer, correct, findings });
  }
  const [status] = await closed;
  if (status !== 0 && status !== ROWS_SKIPPED) throw new Error(`check exited with ${status}`);
  return results;
}

/** Rows are untrusted, so their control codes stay off the terminal. */
function say(line) {
  console.log(line.replace(/[\n\r\t]/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '\ufffd'));
}

function report(before, after, ref) {
  const counts = new Map();
  const places = new Set([...after.keys(), ...before.keys()]);
  let changed = 0;
  for (const place of places) {
    const changes = changesBetween(before.get(place), after.get(place));
    if (changes.length === 0) continue;
    changed++;
    say((after.get(place) ?? before.get(place)).title);
    for (const { kind, detail } of changes) {
      say(detail ? `  ${kind}: ${detail}` : `  ${kind}`);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    say('');
  }
  for (const kind of [...counts.keys()].sort()) say(`${String(counts.get(kind)).padStart(6)}  ${kind}`);
  say(`${changed} of ${places.size} traces changed since ${ref}.`);
}

const args = process.argv.slice(2);
const ref = args.length > 1 && !existsSync(resolve(CALLED_IN, args[0])) ? args.shift() : 'HEAD';
const folder = mkdtempSync(join(tmpdir(), 'luckywin-'));
try {
  if (args.length === 0) throw new Error(USAGE);
  const after = await resultsOf('.', args);
  await buildCommit(ref, folder);
  report(await resultsOf(folder, args), after, ref);
} catch (error) {
  console.error(error.message.trim());
  process.exitCode = 2;
} finally {
  rmSync(folder, { recursive: true });
}
