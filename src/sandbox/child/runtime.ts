import type { Stop } from '../../core/code.ts';

/** Runs one job, given and answered as JSON, in an interpreter that no other job has used or will use. */
export type Runtime = (job: string) => Promise<string>;

export function stopped(reason: Stop['reason'], message: string): string {
  return JSON.stringify({ stop: { reason, message } });
}

/** For an error that took the interpreter down with it. */
export function crashed(message: string): string {
  if (/call stack|stack overflow/i.test(message)) return stopped('stack-limit', 'the calls nest too deeply');
  if (/out of memory|allocation failed/i.test(message)) return stopped('memory-limit', 'the code ran out of memory');
  return stopped('crashed', `the interpreter stopped: ${message.slice(0, 200)}`);
}
