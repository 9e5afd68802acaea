import type { Rule } from '../rule.ts';

/** The rules that need a run of the code, and so `--run-code`. Each is a function in the file of its name. */
export const CODE_RULES = [
  {
    id: 'false-test-claim',
    affects: 'matches',
    summary: 'With --run-code: the trace says that the tests pass, and one fails.',
  },
  {
    id: 'false-result-claim',
    affects: 'matches',
    summary: 'With --run-code: a call does not return what the trace says.',
  },
  {
    id: 'hard-coded-tests',
    affects: 'matches',
    summary: "With --run-code: the code passes only by returning the tests' values.",
  },
  { id: 'made-up-output', affects: 'valid', summary: 'With --run-code: an output block is not what its code prints.' },
] as const satisfies readonly Omit<Rule, 'check'>[];

export type CodeRuleId = (typeof CODE_RULES)[number]['id'];
