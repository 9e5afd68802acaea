import type { Rate } from './rate.ts';
import type { Figures, RateName } from './tally.ts';

export interface Gate {
  rate: RateName;
  /** From 0 to 1. */
  minimum: number;
}

export interface FailedGate extends Gate {
  found: Rate;
}

/** A rate with nothing to count fails its gate: a run that lost its gold must not pass unnoticed. */
export function failedGates(figures: Figures, gates: readonly Gate[]): FailedGate[] {
  return gates
    .map((gate) => ({ ...gate, found: figures[gate.rate] }))
    .filter(({ found, minimum }) => found.value === null || found.value < minimum);
}
