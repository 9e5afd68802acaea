import type { Input } from '../formats/inputs.ts';
import { formatCount } from '../report/numbers.ts';
import { showsProgress } from './output.ts';

export interface Progress {
  update(bytes: number, traces: number): void;
  /** Wipes the bar, so that other text can be printed. The next update draws it again. */
  clear(): void;
}

/** A smaller input is checked before a bar could be read. */
const MIN_BYTES = 512 * 1024;

/** A bar on standard error, if that is a terminal. A pipe has no size, so it gets only a count. */
export async function startProgress(inputs: readonly Input[]): Promise<Progress | null> {
  const total = inputs.reduce((sum, { size }) => sum + (size ?? Infinity), 0);
  if (!showsProgress() || total < MIN_BYTES) return null;
  const { SingleBar, Presets } = (await import('cli-progress')).default;
  const format = total === Infinity ? '{traces} traces' : '{bar} {percentage}%  {traces} traces';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, barsize: 30 }, Presets.shades_classic);
  return {
    update(bytes, traces) {
      const payload = { traces: formatCount(traces) };
      if (bar.isActive) bar.update(bytes, payload);
      else bar.start(Math.min(total, Number.MAX_SAFE_INTEGER), bytes, payload);
    },
    clear: () => bar.stop(),
  };
}
