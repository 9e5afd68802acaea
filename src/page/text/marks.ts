import type { ComponentChildren } from 'preact';
import type { Span } from '../../core/span.ts';

/** Something drawn around a stretch of text or, when the span is empty, just after a place in it. */
export interface Mark extends Span {
  /** Inside a formula it must give MathML, and elsewhere HTML. */
  draw(children: ComponentChildren, inMaths: boolean): ComponentChildren;
}

export interface MarkTree extends Span {
  mark: Mark;
  inner: MarkTree[];
}

const MAX_DEPTH = 8;

/** The marks that touch a span, cut to it. A place at its very start belongs to what came before. */
export function marksIn(marks: readonly Mark[], { start, end }: Span): Mark[] {
  return marks
    .filter((mark) => mark.end > start && (mark.start < end || mark.end === end))
    .map((mark) => ({ ...mark, start: Math.max(start, mark.start), end: Math.min(end, mark.end) }));
}

/** Nests marks as elements must be. One that crosses the end of another is cut there. */
export function nest(marks: readonly Mark[]): MarkTree[] {
  const isPlace = (mark: Mark) => Number(mark.start === mark.end);
  const roots: MarkTree[] = [];
  const open: MarkTree[] = [];
  for (const mark of marks.toSorted((a, b) => a.start - b.start || isPlace(b) - isPlace(a) || b.end - a.end)) {
    while ((open.at(-1)?.end ?? Infinity) <= mark.start) open.pop();
    if (open.length === MAX_DEPTH) continue;
    const parent = open.at(-1);
    const tree = { mark, start: mark.start, end: Math.min(mark.end, parent?.end ?? Infinity), inner: [] };
    (parent?.inner ?? roots).push(tree);
    open.push(tree);
  }
  return roots;
}

/** Walks a span from end to end, with each mark wrapped around what it covers. */
export function weave<Piece>(
  { start, end }: Span,
  trees: readonly MarkTree[],
  plain: (span: Span) => Piece,
  wrap: (tree: MarkTree, pieces: Piece[]) => Piece,
): Piece[] {
  const pieces: Piece[] = [];
  let at = start;
  for (const tree of trees) {
    if (tree.start > at) pieces.push(plain({ start: at, end: tree.start }));
    pieces.push(wrap(tree, weave(tree, tree.inner, plain, wrap)));
    at = tree.end;
  }
  if (at < end) pieces.push(plain({ start: at, end }));
  return pieces;
}

/** Codes that would hide text or show it in another order. Each becomes one character, so spans still hold. */
export function visible(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\r]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
