import type { Figure, Method } from '../probes/probe-run.ts';
import { formatInterval, formatPercent } from './numbers.ts';

export const METHODS: Record<Method, string> = {
  prefill: 'prefill',
  'prefill-in-thinking': 'prefill inside <think>',
  prompt: "quoting the work in the user's turn, which the model may not treat as its own",
};

export function formatFigure({ unit, value, low, high, traces }: Figure): [value: string, interval: string] {
  const rate = { count: 0, total: traces, value, low, high };
  if (unit === 'share' || value === null || low === null || high === null)
    return [formatPercent(rate), formatInterval(rate)];
  const fixed = (number: number) => {
    const rounded = Math.round(number * 100) / 100;
    return `${unit === 'difference' && rounded > 0 ? '+' : ''}${rounded.toFixed(2)}`;
  };
  return [fixed(value), `[${fixed(low)}, ${fixed(high)}]`];
}
