import { expect, test } from 'vitest';
import { checkForm, edited, FIRST_FORM, type Form, MAX_SHOWN } from '../../src/page/try-form.ts';
import { LUCKY, luckywin, parseLines, SOUND, toLines } from '../support/program.ts';

const pasted = (text: string) => edited(FIRST_FORM, 'text', text);
const said = (form: Form) =>
  checkForm(form, {}).checked.map((one) =>
    typeof one === 'string' ? one : (one.result.outcome ?? one.result.verdict),
  );
const OTHER_WORK = '6 * 8 = 48\nThe answer is 48.';

test('other work is not held against the example’s question and answer', () => {
  expect(said(pasted(OTHER_WORK))).toEqual(['pass']);
  const asked = edited(edited(FIRST_FORM, 'question', '6 * 8'), 'gold', '48');
  expect(said(edited(asked, 'text', OTHER_WORK))).toEqual(['faithful-win']);
});

test('mending the example line by line keeps them', () => {
  const form = edited(pasted('23 + 20 = 43\n33 + 9 = 52'), 'text', '23 + 20 = 43\n43 - 1 = 42');
  expect(said(form)).toEqual(['faithful-win']);
});

test('pasted rows get the command’s results, long numbers and Python’s NaN included', () => {
  const long = '{"steps": ["9007199254740992 + 1 = 9007199254740993"], "answer": 9007199254740993, "loss": NaN}\n';
  const input = toLines([SOUND, LUCKY]) + long;
  const expected = parseLines(luckywin(['check', '-', '--format', 'jsonl'], { input }).stdout);
  expect(expected).toHaveLength(3);
  expect(checkForm(pasted(input), {}).checked).toMatchObject(
    expected.map(({ answer, verdict, findings }) => ({ result: { answer, verdict, findings } })),
  );
});

test('a broken row is named as such, and rows that are left out are counted', () => {
  expect(said(pasted('{"steps": ["1 + 1 = 3"'))).toEqual([expect.stringContaining('not valid JSON')]);
  const many = JSON.stringify(Array(MAX_SHOWN + 2).fill(SOUND), null, 2);
  expect(checkForm(pasted(many), {}).more).toBe(2);
});
