import { fileURLToPath } from 'node:url';
import { InvalidArgumentError } from 'commander';
import { DEFAULT_SECONDS } from '../sandbox/limits.ts';
import type { CheckerFlags } from './job.ts';
import type { SlowOption } from './slow-checkers.ts';

export interface CodeFlags {
  runCode?: boolean;
  codeTimeout?: number;
}

const MAX_SECONDS = 3600;

export const RUN_CODE: SlowOption<CodeFlags & CheckerFlags> = {
  addOptions(command) {
    command
      .option('--run-code', "run answers against their rows' tests, and python blocks again, in a sandbox")
      .option('--code-timeout <seconds>', `the time for each run of code (default: ${DEFAULT_SECONDS})`, parseSeconds);
  },

  async start({ runCode, codeTimeout, disable = [] }) {
    if (!runCode && codeTimeout !== undefined) throw new Error('--code-timeout needs --run-code');
    if (!runCode) return null;
    const [{ Sandbox }, { codeChecker }] = await Promise.all([
      import('../sandbox/sandbox.ts'),
      import('../run/code-checker.ts'),
    ]);
    // Relative to dist/, where this code runs.
    const folder = fileURLToPath(new URL('./sandbox', import.meta.url));
    return codeChecker(new Sandbox(folder, codeTimeout ?? DEFAULT_SECONDS), disable);
  },
};

function parseSeconds(value: string): number {
  const seconds = Number(value);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`Write a number of seconds above 0 and up to ${MAX_SECONDS}.`);
}
