import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PIN, timed } from './measure.mjs';

const REQUIREMENT = 'math-verify==0.9.0';
export const DEFAULT_VENV = 'node_modules/.cache/math-verify';

const succeeds = (command, ...args) => spawnSync(command, args, { stdio: 'ignore' }).status === 0;

/** The Python of a virtual environment that has Math-Verify, made if need be; or why there is none. */
export function findMathVerify(venv) {
  const python = join(venv, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  if (!existsSync(python) && !['python3', 'python'].some((system) => succeeds(system, '-m', 'venv', venv))) {
    return { missing: 'no Python could make a virtual environment' };
  }
  if (succeeds(python, '-c', 'import math_verify')) return { python };
  console.error(`installing ${REQUIREMENT} in ${venv}`);
  return succeeds(python, '-m', 'pip', 'install', REQUIREMENT)
    ? { python }
    : { missing: `pip could not install ${REQUIREMENT}` };
}

/** Its best round, timed from inside, so that Python's start and its imports do not count. */
export function timeMathVerify(python, file, rounds) {
  const runs = Array.from({ length: rounds }, () =>
    JSON.parse(timed([...PIN, python, 'bench/math-verify.py', file]).stdout),
  );
  return runs.sort((a, b) => b.rowsPerSecond - a.rowsPerSecond)[0];
}
