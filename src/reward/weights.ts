import { RowError } from '../formats/entry.ts';
import { isFields, wrongType } from '../formats/fields.ts';

export interface Weights {
  /** Of the outcome reward. */
  outcome: number;
  /** Of the process reward. */
  process: number;
  /** The share of its process reward that a miss keeps. */
  miss: number;
}

/** A miss keeps nothing, or adding up the question's numbers would pay better than an attempt that goes wrong. */
export const DEFAULT_WEIGHTS: Weights = { outcome: 0.8, process: 0.2, miss: 0 };

const NAMES = ['outcome', 'process', 'miss'] as const;
/** Far past any use, and far short of a sum that JSON could not hold. */
const MAX_WEIGHT = 1e6;

/** Fills in the weights that are not given. Throws a RowError that names the one at fault. */
export function toWeights(given: unknown, defaults: Weights = DEFAULT_WEIGHTS): Weights {
  if (given === undefined || given === null) return defaults;
  if (!isFields(given)) throw wrongType('"weights"', 'an object', given);
  const weights = { ...defaults };
  for (const [key, value] of Object.entries(given)) {
    const name = NAMES.find((known) => known === key);
    if (!name) throw new RowError(`"weights.${key}" is no weight; there are ${NAMES.join(', ')}`);
    if (value === undefined) continue;
    const most = name === 'miss' ? 1 : MAX_WEIGHT;
    if (typeof value !== 'number' || !(value >= 0 && value <= most)) {
      throw new RowError(`"weights.${name}" must be a number from 0 to ${most}`);
    }
    weights[name] = value;
  }
  return weights;
}

/** Null when the outcome is unknown. With no weight on it, the outcome has no part at all. */
export function combine(outcome: number | null, process: number, weights: Weights): number | null {
  if (weights.outcome === 0) return weights.process * process;
  if (outcome === null) return null;
  return weights.outcome * outcome + weights.process * process * (outcome === 0 ? weights.miss : 1);
}
