import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';

/** Without it, Node's compiler and collector would have other cores to themselves. */
export const PIN = findPin();

function findPin() {
  const { stdout } = spawnSync('taskset', ['-cp', String(process.pid)], { encoding: 'utf8' });
  const core = /(\d+)\s*$/.exec(stdout ?? '')?.[1];
  return core === undefined ? [] : ['taskset', '-c', core];
}

/** Settings such as NODE_EXTRA_CA_CERTS can double the start of Node, which would flatter every ratio to it. */
export const PLAIN_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));

export const NODE_SETTINGS = Object.keys(process.env).filter((name) => name.startsWith('NODE_'));

export const node = (...args) => [process.execPath, ...args];
export const luckywin = (...args) => node('dist/cli.js', ...args);

/** Runs a command line to its end. Throws if it fails. */
export function timed([command, ...args], env = PLAIN_ENV) {
  const start = performance.now();
  const done = spawnSync(command, args, { env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'], maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - start) / 1000;
  if (done.status !== 0) throw new Error(`${[command, ...args].join(' ')} failed: ${done.error ?? done.stderr}`);
  return { seconds, stdout: done.stdout, side: done.output[3] };
}

/** The commands take turns and each keeps its best time, since other load can only add to a time. */
export function bestSeconds(commandLines, rounds, env) {
  const best = commandLines.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    commandLines.forEach((commandLine, index) => {
      best[index] = Math.min(best[index], timed(commandLine, env).seconds);
    });
  }
  return best;
}

/** One run of luckywin: its time, its peak memory in MB, and a hash of what it printed. */
export function profiled(...args) {
  const { seconds, stdout, side } = timed(node('--require', './bench/peak-memory.cjs', 'dist/cli.js', ...args));
  return { seconds, megabytes: (Number(side) * 1024) / 1e6, output: createHash('sha256').update(stdout).digest('hex') };
}
