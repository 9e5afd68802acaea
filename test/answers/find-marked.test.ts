import { describe, expect, test } from 'vitest';
import { stated } from './stated.ts';

const CHOICES = 'Which is 8 x 9?\n(A) 64\n(B) 72\n(C) $81\n(D) none of these';

describe('a marked answer', () => {
  test.each([
    ['8 * 9 = 72\n#### 72', '72'],
    ['8 * 9 = 72\nA: 72', '72'],
    ['A: 1,250', '1,250'],
    ['Step 3: #### -2.5', '-2.5'],
    ['#### 72\nI have read it over and 9 rows it is.', '72'],
    ['So $\\boxed{\\frac{5}{6}}$.', '\\frac{5}{6}'],
    ['\\boxed{\\$9,\\!360}', '9,360'],
    ['\\boxed{5 \\text{ apples}}', '5'],
    ['\\boxed{350\\,\\text{inches}}', '350 inches'],
    ['\\boxed{\\{1, 2\\}}', '\\{1, 2\\}'],
    ['$\\boxed 7$', '7'],
    ['\\boxed{\\boxed{7}}', '7'],
    ['It is \\boxed{7}. I put it in \\boxed{} as asked.', '7'],
    ['First \\boxed{6}, but on reflection \\boxed{7}.', '7'],
    ['\\boxed{7} and then \\boxed{8', '7'],
    ['The answer is 72.', '72'],
    ['Answer - 12', '12'],
    ['The answer is 1 250.', '1 250'],
    ['The answer is 3 and a half.', '3.5'],
    ['The answer is i.', 'i'],
    ['The answer is 5. Adding 3 + 4 gives another number.', '5'],
    ['The answer is 72, because 8 * 9 = 72 and 9 rows are full.', '72'],
    ['The final answer is $2\\sqrt{3}$. I hope it is correct.', '2\\sqrt{3}'],
    ['So the answer to this question is $n = 32$.', '32'],
    ['The answer is about 4 1/2.', '4 1/2'],
    ['The answer is twenty-one.', '21'],
    ['The answer is 2.5 million people.', '2.5 million'],
    ['The answer is 2 hours and 15 minutes.', '2 hours and 15 minutes'],
    ['The answer is 4:30 p.m.', '4:30 p.m.'],
    ['The answer is (3, -1).', '(3, -1)'],
    ['The answer is y = 2x + 1.', 'y = 2x + 1'],
    ['The answer is Lisbon.', 'Lisbon'],
    ['The answer is 12. I trust the answer is correct.', '12'],
    ['The answer is 12. That answer is unique.', '12'],
    ['**Final answer:** $1,200', '1,200'],
    ['**Answer**: **35%**', '35%'],
    ['### Final Answer\n\n\\[\nx = 5\n\\]', '5'],
    ['Answer:\n- 14 pens', '14'],
    ['Answer: Yes, both are even.', 'Yes'],
    ['Answer: 9\n\nExplanation: 4 + 5 = 9, and 9 - 5 = 4.', '9'],
    ['{"steps": "4 + 5", "answer": "9"}', '9'],
    ['<answer> 72 </answer> Thanks for the 2 questions.', '72'],
    ['Antwort: 2,50 €', '2,50'],
    ['La réponse est 12.', '12'],
    ['La respuesta es 12.', '12'],
    ['Ответ: 12', '12'],
    ['答案是４２。', '42'],
    ['答：42个。', '42'],
    ['#### 56\n\nQuestion: What is 3 + 4?\n#### 7', '56'],
    ['<think>The sample ended in \\boxed{15}.</think>\nThe answer is 56.', '56'],
  ])('%j is %j', (text, answer) => {
    expect(stated(text)).toMatchObject({ text: answer, marked: true, hedged: false });
  });

  test.each([
    '8 * 9 = 72\n#### 72',
    'So \\boxed{72} seats.',
    'Answer: **$72** in all',
    '<think>9</think>The answer is x = 72.',
  ])('is located in %j', (text) => {
    const start = text.lastIndexOf('72');
    expect(stated(text)?.span).toEqual({ start, end: start + 2 });
  });

  test("gives way to the row's own answer", () => {
    expect(stated('#### 5', { answer: '$7' })).toEqual({
      text: '7',
      span: null,
      marked: true,
      hedged: false,
      option: null,
    });
    expect(stated('#### 5', { answer: '#### 7' })).toMatchObject({ text: '7', span: null });
  });

  test('counts in a trace that was cut off, where a closing sentence does not', () => {
    expect(stated('The answer is 9. To be sure, we', { cut_off: true })?.text).toBe('9');
    expect(stated('So she has 4 + 5 = 9 pens.', { cut_off: true })).toBeNull();
  });

  test('never comes from the thinking', () => {
    expect(stated('<think>It must be \\boxed{9}')).toBeNull();
    expect(stated('It must be \\boxed{9}.</think>I cannot say.')).toBeNull();
  });
});

describe('what only looks like a marker', () => {
  test.each([
    ['#### 1. Count the pens\nShe has 4 + 5 = 9 pens.'],
    ['A: 4\nB: 5\nTogether they have 4 + 5 = 9 pens.'],
    ['A: She starts with 4 pens. Then 4 + 5 = 9, so she has 9 pens.'],
    ['Answer: First, 2 + 2 = 4 pens. Then 4 + 5 = 9. So she has 9 pens.'],
    ['Answer:\n1. Start with 4.\n2. Add 5.\nShe has 9 pens.'],
    ['If the answer is 8, one pen is left over. So she has 9 pens.'],
    ['answer = 4 + 5\nSo she has 9 pens.'],
    ['<answer>First 2 + 2 = 4. Then 4 + 5 = 9. She has 9 pens.</answer>'],
  ])('%j is read to its end', (text) => {
    expect(stated(text)).toMatchObject({ text: '9', marked: false });
  });
});

describe('several values', () => {
  test.each([
    '\\boxed{19} or \\boxed{72}',
    'The answer is 19 or 72.',
    '\\boxed{19 \\text{ or } 72}',
    'She has 19 or 72 pens.',
    'Answer: 19 pens or 72 pens',
  ])('%j hedges', (text) => {
    expect(stated(text, { question: 'How many pens has she?' })?.hedged).toBe(true);
  });

  test.each([
    ['The answer is 2 or 3.', 'Solve x^2 - 5x + 6 = 0.', '2 or 3'],
    ['\\boxed{x < 1 \\text{ or } x > 2}', 'When is it positive?', 'x < 1 or x > 2'],
    ['The answer is 1/2 or 50%.', 'What is the chance?', '1/2 or 50%'],
    ['$x = \\boxed{2}$ and $x = \\boxed{3}$', 'What are the roots?', '2, 3'],
    ['\\boxed{2}, \\boxed{2}', 'What is it?', '2'],
    ['The most is \\boxed{5}, and the fewest is \\boxed{1}.', 'Find the maximum and minimum.', '5, 1'],
  ])('%j does not', (text, question, answer) => {
    expect(stated(text, { question })).toMatchObject({ text: answer, hedged: false });
  });
});

describe('an option', () => {
  test.each([
    'Answer: B',
    'The best answer is: (B) 72.',
    'The answer is option b',
    "The answer is 'B'.",
    '\\boxed{\\textbf{(B) } 72}',
    'The correct choice is B since a row holds 9.',
    'Eight nines make 72, which is option (B).',
    '故选B。',
  ])('%j is joined to its text', (text) => {
    expect(stated(text, { question: CHOICES })).toMatchObject({ text: 'B', option: '72', hedged: false });
  });

  test.each([
    'Pick one. A. 64 B. 72 C. 81',
    'Pick one.\na) 64\nb) 72\nc) 81',
    'Pick one. $\\textbf{(A)}\\ 64 \\qquad \\textbf{(B)}\\ 72 \\qquad \\textbf{(C)}\\ 81$',
    'Example: (A) 1 (B) 2\nNow pick one: (A) 64 (B) 72',
  ])('is read from %j', (question) => {
    expect(stated('Answer: B', { question })?.option).toBe('72');
  });

  test('is not the article that opens a sentence', () => {
    expect(stated('Answer: A total of 72 seats.', { question: CHOICES })?.text).toBe('72');
  });

  test('hedges when others are offered with it', () => {
    expect(stated('Answer: (B) or (C)', { question: CHOICES })).toMatchObject({ hedged: true, option: null });
  });
});
