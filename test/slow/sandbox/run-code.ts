import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { PROGRAM, parseLines, toLines } from '../../support/program.ts';

/** Checks rows in one run, and gives the results under the same names. It does not block, so a server can answer. */
export async function runCode(rows, { node = process.execPath, env = process.env, seconds = 60 } = {}) {
  const args = [PROGRAM, 'check', '-', '--from', 'luckywin', '--run-code', '--code-timeout', String(seconds)];
  const running = promisify(execFile)(node, [...args, '--format', 'jsonl'], { env });
  running.child.stdin.end(toLines(Object.values(rows)));
  const results = parseLines((await running).stdout);
  return Object.fromEntries(Object.keys(rows).map((name, index) => [name, results[index]]));
}

/** A row whose test fails, and so shows what the function returned. */
export function python(...lines) {
  return { text: `def probe():\n    ${lines.join('\n    ')}`, tests: ['assert probe() == "never"'] };
}

export function javascript(body) {
  return { text: `function probe() { ${body} }`, tests: ['assert.strictEqual(probe(), "never")'] };
}

/** Why a run was stopped, or else how its test failed. */
export function endOf({ tests }) {
  return tests.reason ?? tests.message ?? tests.status;
}
