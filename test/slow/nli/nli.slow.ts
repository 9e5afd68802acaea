import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, luckywin, parseLines, SOUND, toLines } from '../../support/program.ts';

const MODEL = process.env.NLI_MODEL ?? '';
const sources = ['The keeper bought a car in the village last spring.', 'The engineer repaired the lamp.'];
const ROWS = [
  { sources, text: 'The keeper purchased a vehicle in the village [1].' },
  { sources, text: 'Puffins nest on the cliffs [1].' },
  { sources, text: 'The engineer repaired the lamp [1].' },
  { sources: [`${'The sea is grey. '.repeat(900)}${sources[1]}`], text: 'The engineer repaired the lamp [1].' },
  SOUND,
];

test('a real model clears a paraphrase, faults a stray claim and leaves proofs alone', () => {
  const saved = join(folderWith({}), 'results.jsonl');
  const input = toLines(ROWS);
  const [offline] = parseLines(luckywin(['check', '-', '--format', 'jsonl'], { input }).stdout);
  expect(offline).toMatchObject({ findings: [{ basis: 'clue' }] });

  const run = luckywin(['check', '-', '--format', 'jsonl', '--nli', MODEL, '--out', saved], { input });
  expect(run.status, run.stderr).toBe(0);
  expect(parseLines(run.stdout)).toMatchObject([
    { verdict: 'unchecked', judged_verdict: 'pass', findings: [], citations: { recall: 0, nli: { recall: 1 } } },
    { verdict: 'unchecked', judged_verdict: 'fail', findings: [{ rule: 'unsupported-citation', basis: 'opinion' }] },
    { verdict: 'fail', findings: [{ rule: 'wrong-citation', basis: 'proof' }] },
    { verdict: 'pass', judged_verdict: 'pass' },
    { verdict: 'pass', checker: { options: { nli: MODEL } } },
  ]);
  expect(luckywin(['merge', saved]).stdout).toMatch(/citation recall +50%.*entailment model's opinion/);
});

test('a folder that holds no model is named', () => {
  const folder = folderWith({});
  const { status, stderr } = luckywin(['check', 'examples/citations.jsonl', '--nli', folder]);
  expect(status).toBe(2);
  expect(stderr).toContain(`cannot load the model ${folder}`);
});
