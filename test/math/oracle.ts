import fc from 'fast-check';

// An evaluator and printers that share no code with src/: a tree's value is a pair of BigInts, never reduced.

const leaf = fc.oneof(
  fc.bigInt(0n, 999n).map((n) => ({ text: `${n}`, value: [n, 1n] })),
  fc.bigInt(0n, 10n ** 20n).map((n) => ({ text: `${n}`, value: [n, 1n] })),
  fc.bigInt(0n, 9999n).map((n) => ({ text: `${n / 100n}.${`${n % 100n}`.padStart(2, '0')}`, value: [n, 100n] })),
);

export const trees = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    leaf,
    fc.record({ op: fc.constantFrom('+', '-', '*', '/'), a: tie('tree'), b: tie('tree') }),
    fc.record({ op: fc.constantFrom('+', '-', '*', '/'), a: tie('tree'), b: tie('tree') }),
    fc.record({ op: fc.constant('neg'), a: tie('tree') }),
    fc.record({ op: fc.constant('^'), a: tie('tree'), n: fc.bigInt(1n, 3n) }),
  ),
})).tree;

/** Null after a division by zero. */
export function exactValue(tree) {
  if (!tree.op) return tree.value;
  const [left, right] = [exactValue(tree.a), tree.b ? exactValue(tree.b) : [1n, 1n]];
  if (!left || !right) return null;
  const [[p, q], [r, s]] = [left, right];
  if (tree.op === 'neg') return [-p, q];
  if (tree.op === '^') return [p ** tree.n, q ** tree.n];
  if (tree.op === '/') return r === 0n ? null : [p * s, q * r];
  return [{ '+': p * s + r * q, '-': p * s - r * q, '*': p * r }[tree.op], q * s];
}

export const STYLES = {
  ascii: { '+': '+', '-': '-', '*': '*', '/': '/', open: '(', close: ')', power: (n) => `^${n}` },
  unicode: { '+': '+', '-': '−', '*': '×', '/': '÷', open: '(', close: ')', power: (n) => '¹²³'[Number(n) - 1] },
  latex: { '+': '+', '-': '-', '*': '\\cdot', open: '\\left(', close: '\\right)', power: (n) => `^{${n}}` },
};

const BINDING = { '+': 1, '-': 1, '*': 2, '/': 2, neg: 3, '^': 4 };

/** With only the brackets that the order of operations needs. */
export function print(tree, style, atLeast = 0) {
  if (!tree.op) return tree.text;
  const binding = BINDING[tree.op];
  let text = '';
  if (tree.op === 'neg') text = `${style['-']}${print(tree.a, style, 4)}`;
  else if (tree.op === '^') text = `${print(tree.a, style, 5)}${style.power(tree.n)}`;
  else if (!style[tree.op]) text = `\\frac{${print(tree.a, style)}}{${print(tree.b, style)}}`;
  else text = `${print(tree.a, style, binding)} ${style[tree.op]} ${print(tree.b, style, binding + 1)}`;
  return binding < atLeast ? `${style.open}${text}${style.close}` : text;
}
