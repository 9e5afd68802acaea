import { someNode, ungroup } from '../math/expr.ts';
import { isInteger, toNumber } from '../math/value.ts';
import type { Link } from './links.ts';
import { isFraction, isQuantity, plainLiteral } from './quantity.ts';
import type { Setting } from './setting.ts';
import { isTrial } from './trials.ts';
import { conversionsFrom, unitOf } from './units.ts';

/** An equation that is false as we read it, with what is needed to ask whether we read it as it was meant. */
export interface Suspect {
  link: Link;
  computed: number;
  stated: number;
  setting: Setting;
  /** The last number written before the statement, in its sentence. */
  previous: number | null;
}

type Doubt = (suspect: Suspect) => boolean;

const OTHER_BASE =
  /\bbase[- ]?(?:\$|\d|[a-z]\b|two|three|four|five|six|seven|eight|nine|twelve|sixteen)|binary|octal|hexadecimal|\d_\{?\d/i;
const MODULAR =
  /\bmod(?:ulo|ular)?\b|\\[pb]mod|remainder|(?:units?|ones|last(?: \w+)?) digits?|congruen|\\equiv|≡|residue|\\mathbb\{[ZF]\}_|finite field/i;
const DEFINES_OPERATOR = /\b(?:defin|operation|denote|symbol|stands? for|means)/i;

function near(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * Math.max(Math.abs(a), Math.abs(b));
}

const isLoose: Doubt = ({ link: { left, right, relation } }) => left.doubtful || right.doubtful || relation.doubtful;

/** "Day 2 = 3 × 5", "20% = 10", "3/4 = 15": the left side names a quantity. */
const isLabel: Doubt = ({ link: { left, right, statement }, computed, stated }) => {
  if (plainLiteral(left.expr)) {
    const isFormula = left.tokens[0]?.math && !left.literals[0]?.unit && left.expr?.kind !== 'percent';
    return isQuantity(right.expr) || !isFormula || (left !== statement.sides[0] && right !== statement.sides.at(-1));
  }
  if (!isFraction(left.expr) || left !== statement.sides[0]) return false;
  return Math.abs(computed) < 1 && (Math.abs(stated) >= 1 || left.literals.some((literal) => literal.unit !== ''));
};

/** "The last digit of 7^4 is 1" and "3/4 is 15" say something other than equality. */
const statesProperty: Doubt = ({ link: { relation, statement, left, right } }) =>
  relation.text === 'is' &&
  (!statement.opensClause ||
    statement.sides.length > 2 ||
    isFraction(left.expr) ||
    !isQuantity(right.expr) ||
    (right.tokens[0]?.text === 'spelled' && left.tokens[0]?.text !== 'spelled'));

/** "5 + 3 × 2" in words has no order of operations. */
const isSpokenOrder: Doubt = ({ link: { left } }) => {
  const kinds = left.tokens.map((token) => token.kind);
  const adds = kinds.includes('plus') || kinds.includes('minus');
  const multiplies = kinds.includes('times') || kinds.includes('divide') || kinds.includes('caret');
  return adds && multiplies && left.tokens.some((token) => token.text === 'word');
};

/** "2 weeks × 5 hours a day = 70 hours", "4 cars + 3 bikes = 22 wheels": the units carry a factor that is not written. */
const hidesFactor: Doubt = ({ link: { left, right }, computed, stated }) => {
  const literals = [...left.literals, ...right.literals];
  const factor = Math.abs(stated / computed);
  const converts = literals.some(({ unit }) =>
    unit.split(' ').some((word) => {
      const known = unitOf(word);
      return (
        known && conversionsFrom(known).some((each) => isFactor(toNumber(each), factor, known.dimension === 'money'))
      );
    }),
  );
  const units = new Set(literals.map(({ unit }) => unit.split(' ')[0]).filter(Boolean));
  if (converts) return true;
  if (units.size < 2) return false;
  const adds = left.expr?.kind === 'add' || left.expr?.kind === 'subtract';
  if (adds)
    return factor > 1.5 || factor < 0.67 || new Set(literals.map(({ unit }) => unitOf(unit)).filter(Boolean)).size > 1;
  return [factor, 1 / factor].some((each) => each > 1.5 && near(each, Math.round(each)));
};

function isFactor(conversion: number, factor: number, isMoney: boolean): boolean {
  if (isMoney && conversion !== 100 && conversion !== 0.01) return false;
  return conversion !== 1 && (Math.abs(factor / conversion - 1) < 0.005 || Math.abs(factor * conversion - 1) < 0.005);
}

/** "10 / 25 = 40", where a percentage is meant. */
const dropsPercentSign: Doubt = ({ link, computed, stated, setting }) =>
  (near(computed * 100, stated) || near(computed, stated * 100)) &&
  /%|percent|cents?\b/i.test(setting.around(link.start, link.end, 80));

/** "He has 10 and buys 2 × 3 = 16": the result takes in the number before the formula. */
const takesInPrevious: Doubt = ({ link, computed, stated, previous }) =>
  previous !== null &&
  link.left === link.statement.sides[0] &&
  [computed + previous, computed * previous, previous - computed].some((value) => near(value, stated));

/** "1 + 2 + 4 = 1 + 2 is 3, plus 4 is 7" starts again on a part of the left side. */
const restartsOnPart: Doubt = ({ link: { left, right, statement }, setting }) => {
  const isPrefix =
    right.tokens.length >= 3 &&
    right.tokens.every(
      (token, at) => token.kind === left.tokens[at]?.kind && token.literal?.value === left.tokens[at]?.literal?.value,
    );
  if (isPrefix || statement.relations[statement.sides.indexOf(right)]?.text === 'is') return true;
  return (
    /^[^.\n]{0,30}?(?:,|then|and) *(?:then )?(?:plus|minus|times|divided|multipl|add|subtract|[-+*×÷/] ?\d)/i.test(
      setting.after(statement.end, 60),
    ) && left.literals.length > 2
  );
};

/** In "5+3=8,8*2=16" the comma parts two equations. */
const mayBeTwoEquations: Doubt = ({ link: { statement }, setting }) =>
  statement.sides
    .slice(1, -1)
    .some((side) => /^\d+,\d/.test(setting.after(side.start, 12)) && (side.literals[0]?.decimals ?? 0) > 0);

/** "17 ÷ 5 = 2 remainder 7" and "= 2 hours 30 minutes" give the result in two parts. */
const hasSecondPart: Doubt = ({ link: { right, statement }, setting }) =>
  right === statement.sides.at(-1) &&
  /^[\s$}\\)]*(?:\\text\s?\{\s*)?(?:[a-z]+\s+)?(?:,\s*)?(?:with\s+(?:a\s+)?)?(?:remainder|r\b|rem\b|R\d|余|(?:hours?|minutes?|feet|ft|years?|dollars?|pounds?|weeks?|days?|h)\b[\s}]*(?:and\s+)?\d)/i.test(
    setting.after(right.end, 50),
  );

const isOtherArithmetic: Doubt = ({ link, setting }) => {
  const { left, right } = link;
  const context = setting.around(link.start, link.end, 150);
  if (left.value === null || right.value === null || !isInteger(right.value)) return false;
  if (link.statement.modulus) return false;
  const modular =
    (setting.asks(MODULAR) || MODULAR.test(context)) &&
    (!isInteger(left.value) || isResidue(toNumber(left.value), toNumber(right.value), context + setting.question));
  const explicitBase = [...left.literals, ...right.literals].every((literal) => literal.unit.startsWith('base'));
  return modular || (!explicitBase && (setting.asks(OTHER_BASE) || OTHER_BASE.test(context)));
};

function isResidue(computed: number, stated: number, context: string): boolean {
  const moduli = [10, ...(context.match(/\d{1,9}/g) ?? []).map(Number)].filter(
    (modulus) => modulus > Math.min(Math.abs(stated), Math.abs(computed)),
  );
  return !Number.isSafeInteger(computed) || moduli.some((modulus) => (computed - stated) % modulus === 0);
}

/** The problem gives `*`, a bracket or a bar a meaning of its own. */
const usesDefinedOperator: Doubt = ({ link: { left, right }, setting }) =>
  setting.asks(DEFINES_OPERATOR) &&
  [...left.tokens, ...right.tokens].some(({ kind, text }) => {
    const sign = SIGNS.get(kind === 'bang' || kind === 'bar' ? kind : text);
    return sign !== undefined && setting.asks(sign);
  });

const SIGNS = new Map([
  ['*', /[a-zA-Z] ?(?:\*|\\ast) ?[a-zA-Z]|\$\*\$|operation \W*\*/],
  ['×', /[a-z] ?(?:×|\\times) ?[a-z]\$? ?(?:=|as|to|denote|mean)/],
  ['·', /[a-z] ?(?:·|\\cdot) ?[a-z]\$? ?(?:=|as|to|denote|mean)/],
  ['[', /\[ ?[a-zA-Z] ?(?:\\right)?\]/],
  ['bang', /[a-z] ?!/],
  ['bar', /\| ?[a-zA-Z] ?\|/],
]);

/** Angles that differ by whole turns are the same angle. */
const isSameAngle: Doubt = ({ link: { left, right }, computed, stated }) => {
  const has = (test: Parameters<typeof someNode>[1]) =>
    [left, right].some(({ expr }) => expr && someNode(ungroup(expr), test));
  const turns = (computed - stated) / 360;
  return (
    (near(turns, Math.round(turns)) && has((node) => node.kind === 'degrees')) ||
    has((node) => node.kind === 'call' && node.name.startsWith('arc'))
  );
};

const DOUBTS: readonly Doubt[] = [
  isLoose,
  isLabel,
  statesProperty,
  isSpokenOrder,
  hidesFactor,
  dropsPercentSign,
  takesInPrevious,
  restartsOnPart,
  mayBeTwoEquations,
  hasSecondPart,
  isOtherArithmetic,
  usesDefinedOperator,
  isSameAngle,
  ({ link, setting }) => isTrial(link.statement, setting),
];

/** Whether a sound writer could have meant something that makes the equation true, or meant it to be false. */
export function isInDoubt(suspect: Suspect): boolean {
  return DOUBTS.some((doubt) => doubt(suspect));
}
