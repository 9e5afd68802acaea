// Times `luckywin check` against a bare parse of the same JSONL: npm run bench [-- FILE]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { generateRows } from './generate.mjs';

const ROUNDS = 5;
const GENERATED_ROWS = 50_000;
/** A smaller file is repeated up to this size, or the figures would measure the start of Node. */
const MIN_BYTES = 25e6;
const TARGET_RATIO = 15;

const commands = {
  'JSONL parse': (file) => ['bench/floor.mjs', file],
  'luckywin check': (file) => ['dist/cli.js', 'check', file, '--format', 'json'],
};

function prepareInput(folder, path) {
  const file = join(folder, 'rows.jsonl');
  if (path === undefined) {
    writeFileSync(file, Array.from(generateRows(GENERATED_ROWS), (row) => `${JSON.stringify(row)}\n`).join(''));
    return { file, label: 'generated word problems' };
  }
  const given = resolve(process.env.INIT_CWD ?? '.', path);
  if (statSync(given).size >= MIN_BYTES) return { file: given, label: path };
  const text = `${readFileSync(given, 'utf8').trimEnd()}\n`;
  const copies = Math.ceil(MIN_BYTES / text.length);
  writeFileSync(file, text.repeat(copies));
  return { file, label: `${path}, ${copies} times over` };
}

const runNode = (args) => execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });

/** The commands take turns and each keeps its best time, since other load can only add to a time. */
function bestSeconds(commandLines) {
  const best = commandLines.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    commandLines.forEach((args, index) => {
      const start = performance.now();
      runNode(args);
      best[index] = Math.min(best[index], (performance.now() - start) / 1000);
    });
  }
  return best;
}

const folder = mkdtempSync(join(tmpdir(), 'luckywin-bench-'));
try {
  const { file, label } = prepareInput(folder, process.argv[2]);
  const rows = Number(runNode(commands['JSONL parse'](file)));
  const megabytes = statSync(file).size / 1e6;
  console.log(`${label}: ${rows} rows, ${megabytes.toFixed(1)} MB`);
  console.log(`Node ${process.version}, ${cpus()[0]?.model}, best of ${ROUNDS}, less the start of Node\n`);

  const [bare, ...times] = bestSeconds([['-e', '0'], ...Object.values(commands).map((command) => command(file))]);
  const seconds = times.map((time) => time - bare);
  Object.keys(commands).forEach((name, index) => {
    const figure = (value, decimals, unit) => `${value.toFixed(decimals).padStart(9)} ${unit}`;
    const time = seconds[index];
    console.log(
      name.padEnd(15),
      figure(time, 3, 's'),
      figure(rows / time, 0, 'rows/s'),
      figure(megabytes / time, 1, 'MB/s'),
    );
  });
  const ratio = seconds[1] / seconds[0];
  console.log(
    `\nchecking takes ${ratio.toFixed(1)} times the floor (target: at most ${TARGET_RATIO} on GSM8K samples)`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
