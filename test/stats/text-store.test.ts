import { expect, test } from 'vitest';
import { TextStore } from '../../src/stats/text-store.ts';

test('gives back every text under one number, across pages and growth', () => {
  const texts = [null, '', '\ud800 lone', 'long '.repeat(20_000), ...Array.from({ length: 20_000 }, (_, i) => `p${i}`)];
  const store = new TextStore();
  const numbers = texts.map((text) => store.numberOf(text));
  expect(numbers).toEqual([...texts.keys()]);
  expect(texts.map((text) => store.numberOf(text))).toEqual(numbers);
  expect(numbers.map((number) => store.textOf(number))).toEqual(texts);
});
