import type { Span } from '../../core/span.ts';
import type { Point } from './estimate.ts';

/** A step that a substitution refutes. */
export interface AlgebraSlip {
  span: Span;
  message: string;
  found: string;
  expected: string;
}

const MAX_DENOMINATOR = 1000;

/** A double as a person would write it: whole, a short decimal, a fraction, or else rounded. */
export function showNumber(x: number): string {
  const isNear = (near: number) => Math.abs(near - x) <= 1e-9 * Math.max(1, Math.abs(x));
  const short = Math.round(x * 1e4) / 1e4;
  if (isNear(short)) return String(short + 0);
  for (let below = 3; below <= MAX_DENOMINATOR; below++)
    if (Math.abs(x) < 1e4 && isNear(Math.round(x * below) / below)) return `${Math.round(x * below)}/${below}`;
  return `about ${Number(x.toPrecision(7))}`;
}

export function showPoint(point: Point): string {
  return [...point].map(([name, value]) => `${name.replaceAll('"', '')} = ${showNumber(value)}`).join(', ');
}
