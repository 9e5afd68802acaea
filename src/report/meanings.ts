import type { Outcome, Verdict } from '../core/result.ts';

export const MEANINGS: Record<Outcome | Verdict, string> = {
  'faithful-win': 'the answer is right, and the steps lead to it',
  'lucky-win': 'the answer is right, the steps are not',
  'unchecked-win': 'the answer is right, the steps could not be checked',
  'honest-miss': 'the answer is wrong, and the steps lead to it',
  'incoherent-miss': 'the answer is wrong, and the steps do not lead to it',
  'unchecked-miss': 'the answer is wrong, the steps could not be followed to it',
  pass: 'the steps lead to the answer',
  fail: 'the steps have a fault',
  unchecked: 'the steps could not be checked',
};
