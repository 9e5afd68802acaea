import { contradictedThinking } from './contradicted-thinking.ts';
import { correctedSlip } from './corrected-slip.ts';
import { inventedWork } from './invented-work.ts';
import type { BuiltInRule } from './rule.ts';
import { unsourcedNumber } from './unsourced-number.ts';
import { unsupportedAnswer } from './unsupported-answer.ts';
import { wrongArithmetic } from './wrong-arithmetic.ts';

export const BUILT_IN_RULES: readonly BuiltInRule[] = [
  wrongArithmetic,
  unsupportedAnswer,
  contradictedThinking,
  inventedWork,
  unsourcedNumber,
  correctedSlip,
];
