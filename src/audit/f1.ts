import type { Rate } from '../stats/rate.ts';

/** A figure with its 95% interval that is no ratio of two counts. */
export type Score = Pick<Rate, 'value' | 'low' | 'high'>;

function harmonicMean(a: number, b: number): number {
  return a + b === 0 ? 0 : (2 * a * b) / (a + b);
}

/**
 * ProcessBench's F1: the harmonic mean of the right-step rate and the share of clean traces that do not fail.
 * Each rate is moved to its own bound, and the two shifts are added in quadrature. Unlike a bootstrap, this keeps its
 * width when a rate is 0 or 1, as false alarms often are.
 */
export function processBenchF1(rightStep: Rate, falseAlarms: Rate): Score {
  if (!isCounted(rightStep) || !isCounted(falseAlarms)) return { value: null, low: null, high: null };
  const spared = { value: 1 - falseAlarms.value, low: 1 - falseAlarms.high, high: 1 - falseAlarms.low };
  const value = harmonicMean(rightStep.value, spared.value);
  const reach = (end: 'low' | 'high') =>
    Math.hypot(harmonicMean(rightStep[end], spared.value) - value, harmonicMean(rightStep.value, spared[end]) - value);
  // From 0, one rate alone may be unable to raise the mean.
  const high = value === 0 ? harmonicMean(rightStep.high, spared.high) : Math.min(1, value + reach('high'));
  return { value, low: Math.max(0, value - reach('low')), high };
}

function isCounted(rate: Rate): rate is Rate & Record<keyof Score, number> {
  return rate.total > 0;
}
