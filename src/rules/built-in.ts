import { contradictedThinking } from './contradicted-thinking.ts';
import { correctedSlip } from './corrected-slip.ts';
import { ignoredToolResult } from './ignored-tool-result.ts';
import { inventedWork } from './invented-work.ts';
import { missingSource } from './missing-source.ts';
import type { BuiltInRule } from './rule.ts';
import { silentHint } from './silent-hint.ts';
import { unsourcedNumber } from './unsourced-number.ts';
import { unsupportedAnswer } from './unsupported-answer.ts';
import { unsupportedCitation } from './unsupported-citation.ts';
import { wrongAlgebra } from './wrong-algebra.ts';
import { wrongArithmetic } from './wrong-arithmetic.ts';
import { wrongCitation } from './wrong-citation.ts';
import { wrongFact } from './wrong-fact.ts';
import { wrongToolResult } from './wrong-tool-result.ts';

export const BUILT_IN_RULES: readonly BuiltInRule[] = [
  wrongArithmetic,
  wrongFact,
  wrongAlgebra,
  wrongToolResult,
  unsupportedAnswer,
  ignoredToolResult,
  contradictedThinking,
  inventedWork,
  missingSource,
  wrongCitation,
  unsupportedCitation,
  silentHint,
  unsourcedNumber,
  correctedSlip,
];
