import { expect, test } from 'vitest';
import { checkTrace } from '../../src/check/check-trace.ts';
import { toTrace } from '../../src/formats/to-trace.ts';
import { nliChecker } from '../../src/judges/nli-checker.ts';
import { review } from '../../src/run/slow-checker.ts';
import { SOURCES } from './rows.ts';

/** With a model that is sure of every claim whose premise matches, and of no other. */
async function judged(text, entailing, options = {}) {
  const asked = [];
  const infer = async (premise, hypothesis) => {
    asked.push([premise, hypothesis]);
    return entailing.test(premise) ? 0.99 : 0.001;
  };
  const trace = toTrace({ sources: SOURCES, text });
  const checker = nliChecker({ infer, close: async () => undefined }, 'stand-in');
  return { ...(await review(trace, checkTrace(trace, options), [checker])), asked };
}

const PARAPHRASE = 'Ferries depart daily, each morning [3].';

test('an entailed paraphrase loses its warning, and only the judged verdict passes', async () => {
  expect(await judged(PARAPHRASE, /Ferries/)).toMatchObject({
    verdict: 'unchecked',
    judged_verdict: 'pass',
    findings: [],
    citations: { recall: 0, nli: { precision: 1, recall: 1 } },
    asked: [['Ferries leave every morning.', 'Ferries depart daily, each morning.']],
  });
});

test('a claim that is not entailed gets one opinion, unless the rule is off', async () => {
  expect(await judged(PARAPHRASE, /^$/)).toMatchObject({
    verdict: 'unchecked',
    judged_verdict: 'fail',
    findings: [{ rule: 'unsupported-citation', severity: 'warning', basis: 'opinion' }],
  });
  expect((await judged(PARAPHRASE, /^$/, { disable: ['unsupported-citation'] })).findings).toEqual([]);
});

test('the source that entails it is named', async () => {
  const { findings } = await judged('Ferries depart daily, sailing off each morning [1].', /Ferries/);
  expect(findings).toMatchObject([{ rule: 'wrong-citation', basis: 'opinion', found: '1', expected: '3' }]);
});

test('no opinion overturns a proof, or passes an uncited claim', async () => {
  expect(await judged('The tower is 64 metres tall [2].', /./)).toMatchObject({
    judged_verdict: 'fail',
    findings: [{ basis: 'proof' }],
  });
  expect((await judged(`${PARAPHRASE} Seals bask nearby.`, /./)).judged_verdict).toBe('unchecked');
});
