import type { Expr } from '../math/expr.ts';
import { type Agreement, atBestUndecided, every, inAnyOrder, inOrder, some } from './agreement.ts';
import { readQuestion } from './asked.ts';
import { variablesOf } from './formulas.ts';
import { sameNumeral, sameTime } from './numerals.ts';
import { readAnswer } from './read.ts';
import { regionOf, sameRegion } from './regions.ts';
import { comparisonsOf, isSolutionOf, sameComparison } from './relations.ts';
import { sameScalar } from './scalars.ts';
import type { List, Named, Ratio, Relation, Scalar, Shape, Tuple } from './shape.ts';
import { isProse, plainWords, sameWords, valueInWords } from './words.ts';

type Same = (answer: Shape, gold: Shape) => Agreement;

const ASKS_FOR_ORDER =
  /\b(?:in (?:\w+ )?order|respectively|(?:least|greatest|smallest|largest) to \w+st|ordered (?:pair|triple))\b/i;

/** Compares two answers that have been read, by the most specific rule that fits either. */
export function sameShape(answer: Shape, gold: Shape, question: string | null): Agreement {
  const same: Same = (a, b) => sameShape(a, b, question);
  /** Applies a rule to the side that is of this kind, and keeps the answer before the gold. */
  const by = <Kind extends Shape['kind']>(
    kind: Kind,
    rule: (shape: Shape & { kind: Kind }, other: Shape, same: Same) => Agreement,
  ) => {
    if (answer.kind === kind) return rule(answer as Shape & { kind: Kind }, gold, same);
    return rule(gold as Shape & { kind: Kind }, answer, (a, b) => same(b, a));
  };
  const either = (kind: Shape['kind']) => answer.kind === kind || gold.kind === kind;

  if (answer.kind === 'scalar' && gold.kind === 'scalar') return sameScalar(answer, gold, question);
  if (isRegion(answer) || isRegion(gold)) {
    const [given, expected] = [regionOf(answer), regionOf(gold)];
    if (given && expected && !inOtherVariables(answer, gold)) return sameRegion(given, expected);
  }
  if (either('list'))
    return by('list', (list, other, same) => sameList(list, other, same, ASKS_FOR_ORDER.test(question ?? '')));
  if (either('relation'))
    return by('relation', (relation, other, same) => sameRelation(relation, other, same, question));
  if (either('named')) return by('named', sameNamed);
  if (either('numeral')) return by('numeral', sameNumeral);
  if (either('clock')) return by('clock', sameTime);
  if (either('words'))
    return by('words', ({ text }, other, same) => sameAsWords(text, other, same, gold.kind === 'words'));
  if (either('ratio')) return by('ratio', sameRatio);
  if (either('matrix')) return by('matrix', ({ rows }, other, same) => sameMatrix(rows, other, same));
  if (answer.kind === 'tuple' && gold.kind === 'tuple') return sameTuple(answer, gold, same, question);
  if (answer.kind === 'union' && gold.kind === 'union') return inAnyOrder(answer.items, gold.items, same) || null;
  if (answer.kind === 'infinity' && gold.kind === 'infinity') return answer.sign === gold.sign;
  return either('union') || either('intersection') || either('difference') ? null : false;
}

/** Whether this can only be a set of real numbers, as a pair in round brackets need not be. */
function isRegion(shape: Shape): boolean {
  if (shape.kind === 'list') return shape.items.some(isRegion);
  if (shape.kind === 'named') return isRegion(shape.value);
  if (shape.kind === 'relation') return shape.signs.some((sign) => '<>≤≥≠'.includes(sign));
  return shape.kind === 'union' || shape.kind === 'intersection' || shape.kind === 'difference';
}

/** `x > 1, y > 2` bounds two variables, and `x > 1` is not `y > 1`. */
function inOtherVariables(...shapes: Shape[]): boolean {
  const exprs = (shape: Shape): Expr[] =>
    shape.kind === 'scalar' ? [shape.expr] : 'items' in shape ? shape.items.flatMap(exprs) : [];
  return variablesOf(...shapes.flatMap(exprs)).length > 1;
}

function sameList(list: List, other: Shape, same: Same, ordered: boolean): Agreement {
  if (other.kind === 'named' && other.value.kind !== 'scalar') return same(list, other.value);
  if (other.kind === 'words') return list.items.length === 0 ? plainWords(other.text) === 'none' || null : null;
  const assigned = assignmentsOf(list);
  if (other.kind === 'tuple' || other.kind === 'matrix') {
    const asTuple = (items: Shape[]) => same({ kind: 'tuple', items, open: '⟨', close: '⟩' }, other);
    if (list.joiner === 'set' || list.joiner === 'or') return inAnyOrder(list.items, [other], same);
    return asTuple(assigned ? inNameOrder(assigned) : list.items);
  }
  const others = other.kind === 'list' ? other.items : [other];
  const otherAssigned = other.kind === 'list' ? assignmentsOf(other) : null;
  if (assigned && otherAssigned)
    return inAnyOrder(assigned, otherAssigned, (a, b) => a.name === b.name && same(a.value, b.value));
  const anyOrder = inAnyOrder(list.items, others, same);
  if (anyOrder === false && [...list.items, ...others].some((item) => item.kind === 'words' && item.text.includes(' ')))
    return null;
  if (anyOrder !== true || list.joiner === 'set') return anyOrder;
  // Against a bare list, values of different unknowns can only be told apart by their place.
  if (assigned || otherAssigned) return inOrder(list.items, others, same) || null;
  return ordered ? inOrder(list.items, others, same) : true;
}

/** The items of `x = 1, y = 2`. Not those of `x = 1, x = 2` or `x_1 = 1, x_2 = 2`, which list solutions. */
function assignmentsOf({ items }: List): Named[] | null {
  const named = items.filter((item) => item.kind === 'named');
  const unknowns = new Set(named.map(({ name }) => name.replace(/_\d+$|[₀-₉]+$/, '')));
  return named.length > 1 && unknowns.size === items.length ? named : null;
}

function inNameOrder(assigned: Named[]): Named[] {
  return assigned.every(({ name }) => /^[a-cx-z]$/.test(name))
    ? assigned.toSorted((a, b) => (a.name < b.name ? -1 : 1))
    : assigned;
}

function sameNamed(named: Named, other: Shape, same: Same): Agreement {
  if (
    other.kind !== 'named' ||
    named.name === other.name ||
    ![named, other].every(({ name }) => /^[xyz]$/.test(name))
  ) {
    return same(named.value, other.kind === 'named' ? other.value : other);
  }
  // `x = 2` and `y = 2` are different lines.
  const [[first] = [], [second] = []] = [comparisonsOf(named) ?? [], comparisonsOf(other) ?? []];
  return first && second ? sameComparison(first, second) : null;
}

function sameRelation(relation: Relation, other: Shape, same: Same, question: string | null): Agreement {
  const [links, otherLinks] = [comparisonsOf(relation), comparisonsOf(other)];
  const isEquality = relation.signs.every((sign) => sign === '=' || sign === '≈');
  const result = relation.items.at(-1);
  if (isEquality && result && relation.items.every(isConstant)) {
    // A calculation states its result, and `√2 ≈ 1.41` states one value twice.
    return some(relation.signs.includes('≈') ? relation.items.slice(-2) : [result], (value) => same(value, other));
  }
  if (links && otherLinks) {
    const agreement = inAnyOrder(links, otherLinks, sameComparison);
    return agreement === false && isEquality && links.length > 1 && result
      ? atBestUndecided(same(result, other))
      : agreement;
  }
  if (other.kind !== 'scalar' || !links || !result) return null;
  if (!isEquality) return false;
  if (!isConstant(other)) {
    const unknowns = variablesOf(...links.flatMap(({ left, right }) => [left, right]));
    const solves = (name: string) =>
      links.some((link) =>
        isSolutionOf({ left: { kind: 'name', name, start: 0, end: 0 }, sign: '=', right: other.expr }, link),
      );
    return unknowns.some(solves) || atBestUndecided(some(relation.items, (side) => same(side, other)));
  }
  // `a + b = 5` answers "find a + b", but the 0 of `5x - y + 2 = 0` is no line.
  const isZero = result.kind === 'scalar' && result.expr.kind === 'number' && result.expr.value === 0;
  if (readQuestion(question).equation) return false;
  return isZero ? atBestUndecided(same(result, other)) : same(result, other);
}

function isConstant(shape: Shape): boolean {
  return shape.kind === 'scalar' && variablesOf(shape.expr).length === 0;
}

function sameAsWords(text: string, other: Shape, same: Same, wordsAreGold: boolean): Agreement {
  if (other.kind === 'words') return sameWords(text, other.text);
  const value = valueInWords(text);
  const [shape] = value === null ? [] : readAnswer(value, null);
  if (shape && shape.kind !== 'words') return same(shape, other);
  // Words give no number, but a gold in words may well describe one.
  const givesNoValue = isProse(text) && !/\b(?:none|zero|nothing|half|one|twice|dozen|root|pi)\b/i.test(text);
  return givesNoValue && isConstant(other) && (!wordsAreGold || !text.includes(' ')) ? false : null;
}

function sameRatio({ items }: Ratio, other: Shape, same: Same): Agreement {
  const quotients = (terms: Shape[]) => terms.slice(0, -1).flatMap((term) => quotient(term, terms.at(-1)));
  if (other.kind === 'ratio') return inOrder(quotients(items), quotients(other.items), same);
  return other.kind === 'scalar' && inOrder(quotients(items), [other], same);
}

function quotient(top: Shape, bottom: Shape | undefined): Scalar[] {
  if (top.kind !== 'scalar' || bottom?.kind !== 'scalar') return [];
  return [
    {
      kind: 'scalar',
      expr: { kind: 'divide', left: top.expr, right: bottom.expr, start: 0, end: 0 },
      unit: null,
      scale: null,
    },
  ];
}

function sameMatrix(rows: Shape[][], other: Shape, same: Same): Agreement {
  const sameRows = (others: Shape[][]) => inOrder(rows, others, (row, otherRow) => inOrder(row, otherRow, same));
  const isVector = rows.length === 1 || rows.every((row) => row.length === 1);
  if (other.kind === 'matrix') return sameRows(other.rows);
  if (other.kind !== 'tuple') return other.kind === 'scalar' && !isConstant(other) ? null : false;
  return isVector
    ? inOrder(rows.flat(), other.items, same)
    : sameRows(other.items.map((row) => (row.kind === 'tuple' ? row.items : [])));
}

/** Only a pair can be an interval, whose brackets matter. */
function sameTuple(answer: Tuple, gold: Tuple, same: Same, question: string | null): Agreement {
  const items = inOrder(answer.items, gold.items, same);
  const [low, high, ...more] = gold.items;
  const isVector = [answer, gold].some(({ open }) => !'(['.includes(open)) || /\bvector\b/i.test(question ?? '');
  if (items === false || more.length > 0 || isVector) return items;
  const opens = answer.open === gold.open || low?.kind === 'infinity';
  const closes = answer.close === gold.close || high?.kind === 'infinity';
  return every([items, opens, closes], (agreement) => agreement);
}
