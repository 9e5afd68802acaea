import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { evaluate } from '../../src/math/evaluate.ts';
import { parseMath } from '../../src/math/parse.ts';
import { compareValues, ratio } from '../../src/math/value.ts';
import { exactValue, print, STYLES, trees } from './oracle.ts';

const SEEDED = { seed: 42, numRuns: 400 };
const bits = (n) => n.toString(2).length;
const withinLimits = trees.filter((tree) => exactValue(tree)?.every((n) => bits(n) < 1000) ?? true);

describe.each(Object.entries(STYLES))('in %s', (name, style) => {
  const inProse = (maths) => (name === 'latex' ? `We get \\(${maths}\\) in all.` : `We get: ${maths} in all.`);

  test('the parser agrees with an independent evaluator', () => {
    const property = fc.property(withinLimits, (tree) => {
      const wanted = exactValue(tree);
      expect(evaluate(parseMath(print(tree, style)))).toEqual(wanted ? ratio(...wanted) : 'undefined');
    });
    fc.assert(property, SEEDED);
  });

  test('a true equation in prose is never accused, and a false one never verified', () => {
    const calculations = withinLimits.filter((tree) => tree.b && exactValue(tree));
    const property = fc.property(calculations, (tree) => {
      const [top, bottom] = exactValue(tree);
      const valid = (numerator) => check({ text: inProse(`${print(tree, style)} = (${numerator})/(${bottom})`) }).valid;
      expect(valid(top)).toBe(true);
      expect(valid(7n * top + 3n * bottom * (top * bottom < 0n ? -1n : 1n) * 1000n)).not.toBe(true);
    });
    fc.assert(property, SEEDED);
  });
});

test('error bounds hold true identities together and keep near misses apart', () => {
  const value = (text) => evaluate(parseMath(text));
  const property = fc.property(fc.integer({ min: 2, max: 9999 }), fc.integer({ min: 2, max: 9999 }), (a, b) => {
    for (const [left, right] of [
      [`\\sqrt{${a}} \\sqrt{${b}}`, `\\sqrt{${a * b}}`],
      [`\\ln ${a} + \\ln ${b}`, `\\ln ${a * b}`],
      [`\\sin^2 ${a} + \\cos^2 ${a}`, '1'],
      [`(${a} + ${b}i)(${a} - ${b}i)`, `${a * a + b * b}`],
      [`(\\sqrt[3]{${a}})^3`, `${a}`],
      [`${a}^{\\log_{${a}} ${b}}`, `${b}`],
    ]) {
      expect(compareValues(value(left), value(right)), left).toBe('equal');
      expect(compareValues(value(left), value(`1.000001 \\cdot ${right}`)), left).toBe('different');
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('any jumble of maths gives a result whose spans lie in the text', () => {
  const pieces = String.raw`0 1 7 12 2.5 1,200 3,5 1e9 x y i f a of is half twice million hours percent + - * / ^ _ ! % = = = < ≈ ≡ ≠ ( ) [ ] { } | , . : $ $$ << >> ** \( \) \[ \] \\ & \frac \sqrt \sum \log \sin \pmod \text{ \boxed{ \begin{align} ½ ² √ 9:30 #### </think>`;
  const piece = fc.constantFrom(...pieces.split(' '), ' ', ' ', ' ', '\n');
  const jumble = fc.array(piece, { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
  const property = fc.property(jumble, jumble, (question, text) => {
    const { findings, support } = check({ question, text, answer: 7 });
    for (const { span } of [...findings, ...support])
      expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});
