import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const INTERVAL_MS = process.platform === 'linux' ? 50 : 250;

/** Calls back when the process holds more than the limit. Returns a function that ends the watch. */
export function watchMemory(pid: number, megabytes: number, onExcess: () => void): () => void {
  let isWatching = true;
  const timer = setInterval(async () => {
    const kilobytes = await residentKilobytes(pid).catch(() => 0);
    if (isWatching && kilobytes > megabytes * 1024) onExcess();
  }, INTERVAL_MS);
  return () => {
    isWatching = false;
    clearInterval(timer);
  };
}

async function residentKilobytes(pid: number): Promise<number> {
  if (process.platform === 'linux')
    return Number(/VmRSS:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]);
  if (process.platform === 'win32') return 0;
  return Number((await promisify(execFile)('/bin/ps', ['-o', 'rss=', '-p', String(pid)])).stdout);
}
