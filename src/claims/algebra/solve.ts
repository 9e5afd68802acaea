import { type Equation, residual, SAMPLE_COUNT, samplePoint, scaleAt } from './equation.ts';
import type { Point } from './estimate.ts';

/** The Newton steps that one trace may still take. Once they are spent, nothing more is accused. */
export interface Budget {
  steps: number;
}

const MAX_STEPS = 40;
const MAX_HALVINGS = 6;
const MAX_COORDINATE = 1e12;

/**
 * Points at which all the equations hold, found by Newton's method from each sample. Unknowns that the equations
 * leave free keep the sample's value, and each start frees other ones.
 */
export function* solutionsOf(
  equations: readonly Equation[],
  names: readonly string[],
  budget: Budget,
  starts = SAMPLE_COUNT,
): Generator<Point> {
  for (let index = 0; index < starts; index++) {
    const turn = index % names.length;
    const point = samplePoint(names, index);
    if (converge(equations, [...names.slice(turn), ...names.slice(0, turn)], point, budget)) yield point;
  }
}

function converge(
  equations: readonly Equation[],
  names: readonly string[],
  point: Map<string, number>,
  budget: Budget,
): boolean {
  let gaps = equations.map((equation) => residual(equation, point));
  for (let step = 0; step < MAX_STEPS && gaps.every(Number.isFinite); step++) {
    budget.steps -= equations.length;
    if (budget.steps < 0) return false;
    const from = names.map((name) => point.get(name) ?? 0);
    if (from.some((value) => Math.abs(value) > MAX_COORDINATE)) return false;
    const move = solveLinear(
      equations.map((equation, row) => [...slopes(equation, names, point, gaps[row] ?? 0), -(gaps[row] ?? 0)]),
      names.length,
    );
    for (let halvings = 0; halvings <= MAX_HALVINGS; halvings++) {
      for (const [at, name] of names.entries()) point.set(name, (from[at] ?? 0) + (move[at] ?? 0) / 2 ** halvings);
      gaps = equations.map((equation) => residual(equation, point));
      if (gaps.every(Number.isFinite)) break;
    }
    // A small gap alone is not enough: 1/x = 0 comes ever closer without being solved.
    if (move.every((size, at) => Math.abs(size) <= 1e-10 * Math.max(1, Math.abs(from[at] ?? 0))))
      return equations.every((equation, row) => Math.abs(gaps[row] ?? 0) <= 1e-9 * scaleAt(equation, point));
  }
  return false;
}

function slopes(equation: Equation, names: readonly string[], point: Map<string, number>, gap: number): number[] {
  const noise = 1e-14 * scaleAt(equation, point);
  return names.map((name) => {
    if (!equation.names.includes(name)) return 0;
    const value = point.get(name) ?? 0;
    const step = 1e-7 * Math.max(1, Math.abs(value));
    point.set(name, value + step);
    const rise = residual(equation, point) - gap;
    point.set(name, value);
    return Math.abs(rise) > noise ? rise / step : 0;
  });
}

/** Gauss-Jordan elimination on rows that end in their constant. A row that repeats the others is passed over. */
function solveLinear(rows: number[][], width: number): number[] {
  const sizes = rows.map((row) => Math.max(...row.slice(0, width).map(Math.abs)));
  const pivots = rows.map((row, index) => {
    const column = row.findIndex((entry, at) => at < width && Math.abs(entry) > 1e-5 * (sizes[index] ?? 0));
    for (const other of column < 0 ? [] : rows) {
      const factor = other === row ? 0 : (other[column] ?? 0) / (row[column] ?? 1);
      for (const [at, entry] of row.entries()) other[at] = (other[at] ?? 0) - factor * entry;
    }
    return column;
  });
  const solution = new Array<number>(width).fill(0);
  for (const [index, row] of rows.entries()) {
    const column = pivots[index] ?? -1;
    if (column >= 0) solution[column] = (row[width] ?? 0) / (row[column] ?? 1);
  }
  return solution;
}
