import { contradictedThinking } from './contradicted-thinking.ts';
import { correctedSlip } from './corrected-slip.ts';
import { inventedWork } from './invented-work.ts';
import type { BuiltInRule } from './rule.ts';
import { silentHint } from './silent-hint.ts';
import { unsourcedNumber } from './unsourced-number.ts';
import { unsupportedAnswer } from './unsupported-answer.ts';
import { wrongAlgebra } from './wrong-algebra.ts';
import { wrongArithmetic } from './wrong-arithmetic.ts';
import { wrongFact } from './wrong-fact.ts';

export const BUILT_IN_RULES: readonly BuiltInRule[] = [
  wrongArithmetic,
  wrongFact,
  wrongAlgebra,
  unsupportedAnswer,
  contradictedThinking,
  inventedWork,
  silentHint,
  unsourcedNumber,
  correctedSlip,
];
