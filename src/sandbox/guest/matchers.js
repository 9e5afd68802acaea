// The parts of node:assert and of Jest's `expect` that tests of one function use. It is joined to jobs.js in QuickJS.
// biome-ignore-all lint/correctness/noUnusedVariables: jobs.js uses them
class AssertionError extends Error {
  name = 'AssertionError';
}

/** The run can decide nothing. It is kept as well as thrown, since the code may catch it. */
let stop = null;
function halt(reason, message) {
  stop ??= { reason, message };
  throw new Error(message);
}

const { is, keys } = Object;
const { stringify } = JSON;

function show(value) {
  let text;
  try {
    const plain = value instanceof Set || value instanceof Map ? [...value] : value;
    text = typeof plain === 'object' || typeof plain === 'string' ? stringify(plain) : String(plain);
  } catch {
    text = '…';
  }
  return text.length > 300 ? `${text.slice(0, 300)}…` : text;
}

// biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means
const loosely = (a, b) => a == b || is(a, b);

function deeply(a, b, same) {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return same(a, b);
  if (Object.prototype.toString.call(a) !== Object.prototype.toString.call(b)) return false;
  if (a instanceof Date || a instanceof RegExp) return a instanceof Date ? +a === +b : String(a) === String(b);
  if (a instanceof Set || a instanceof Map)
    return a.size === b.size && [...a].every((item) => [...b].some((other) => deeply(item, other, same)));
  if (Array.isArray(a) && a.length !== b.length) return false;
  return keys(a).length === keys(b).length && keys(a).every((key) => key in b && deeply(a[key], b[key], same));
}

function throws(action) {
  try {
    action();
    return false;
  } catch {
    return true;
  }
}

let demands = 0;
function demand(holds, ...compared) {
  demands++;
  if (!holds) throw new AssertionError(compared.length > 1 ? `got ${show(compared[0])}, not ${show(compared[1])}` : '');
}

/** A matcher that is missing here is the sandbox's lack, and no failure of the code. */
function orHalt(target, owner) {
  return new Proxy(target, {
    get: (known, name) =>
      name in known || typeof name === 'symbol' || name === 'then'
        ? known[name]
        : halt('not-available', `the sandbox has no ${owner}.${name}`),
  });
}

const COMPARISONS = {
  equal: loosely,
  strictEqual: is,
  deepEqual: (a, b) => deeply(a, b, loosely),
  deepStrictEqual: (a, b) => deeply(a, b, is),
};

function newAssert(isStrict) {
  const assert = (value) => demand(value);
  for (const name of keys(COMPARISONS)) {
    const compare =
      COMPARISONS[isStrict ? ({ equal: 'strictEqual', deepEqual: 'deepStrictEqual' }[name] ?? name) : name];
    assert[name] = (a, b) => demand(compare(a, b), a, b);
    assert[`not${name[0].toUpperCase()}${name.slice(1)}`] = (a, b) => demand(!compare(a, b));
  }
  assert.ok = assert;
  assert.fail = () => demand(false);
  assert.match = (text, pattern) => demand(pattern.test(text));
  assert.throws = (action) => demand(throws(action));
  assert.doesNotThrow = (action) => action();
  assert.strict = isStrict ? assert : newAssert(true);
  return orHalt(assert, 'assert');
}

const MATCHERS = {
  toBe: is,
  toEqual: COMPARISONS.deepStrictEqual,
  toStrictEqual: COMPARISONS.deepStrictEqual,
  toBeCloseTo: (a, b, digits = 2) => Math.abs(a - b) < 10 ** -digits / 2,
  toBeTruthy: (a) => Boolean(a),
  toBeFalsy: (a) => !a,
  toBeNull: (a) => a === null,
  toBeUndefined: (a) => a === undefined,
  toBeGreaterThan: (a, b) => a > b,
  toBeLessThan: (a, b) => a < b,
  toContain: (a, b) => a.includes(b),
  toHaveLength: (a, b) => a.length === b,
  toThrow: throws,
};

function expect(actual, wanted = true) {
  const matchers = wanted ? { not: expect(actual, false) } : {};
  for (const name of keys(MATCHERS))
    matchers[name] = (...rest) => demand(MATCHERS[name](actual, ...rest) === wanted, actual, ...(wanted ? rest : []));
  return orHalt(matchers, 'expect(…)');
}
