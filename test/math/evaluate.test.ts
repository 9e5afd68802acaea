import { expect, test } from 'vitest';
import { evaluate, isValue } from '../../src/math/evaluate.ts';
import { formatValue } from '../../src/math/format.ts';
import { parseMath } from '../../src/math/parse.ts';

const tex = String.raw;

test.each([
  ['-2^2', '-4'],
  ['2^3^2', '512'],
  ['2^-2', '0.25'],
  ['8^{2/3}', '4'],
  [tex`\sqrt[3]{-27}`, '-3'],
  [tex`\sqrt{\frac{9}{4}}`, '1.5'],
  [tex`\sqrt{-4}`, 'about 0 + 2i'],
  [tex`\frac13 + 2\frac{1}{2}`, '17/6'],
  [tex`0.1\overline{6}`, '1/6'],
  [tex`12\% \cdot 1{,}000`, '120'],
  ['1A_{16}', '26'],
  ['|2 - |1 - 9||', '6'],
  [tex`\lfloor \sqrt{99} \rfloor`, '9'],
  [tex`\operatorname{lcm}(4, 6, 10)`, '60'],
  [tex`\gcd(120,180)`, '60'],
  [tex`\binom{1000}{998}`, '499500'],
  [tex`-7 \bmod 5`, '3'],
  [tex`\prod_{k=2}^{4} (1 - \frac{1}{k})`, '0.25'],
  [tex`\log_{3} \frac{1}{81}`, '-4'],
  [tex`\tan 45^\circ`, 'about 1'],
  [tex`\sin^{-1} 1`, 'about 1.570796'],
  [tex`e^{i\pi}`, 'about -1'],
  ['1/0', 'undefined'],
  ['0^0', 'undefined'],
  [tex`\tan 90^\circ`, 'undefined'],
  [tex`\ln(-1)`, 'undefined'],
  ['2x', 'unbound'],
  ['f(2)', 'unbound'],
  ['9^9^9^9', 'too-large'],
])('%s is %s', (text, expected) => {
  const outcome = evaluate(parseMath(text));
  expect(isValue(outcome) ? formatValue(outcome) : outcome).toBe(expected);
});

test.each(['', '1 +', '(1', '1)', '1 2', '1 = 1', tex`1 \pm 2`, tex`1 + \cdots + 9`, '(1, 2)'])(
  '%s is not one expression',
  (text) => {
    expect(parseMath(text)).toBeNull();
  },
);
