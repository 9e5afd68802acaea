import type { Result } from '../core/result.ts';
import { valueAt } from '../formats/fields.ts';

const RESULT_FIELDS = ['model', 'id', 'problem_id', 'answer', 'gold', 'correct', 'verdict', 'outcome'] as const;

/** The value that `--by FIELD` groups on: a field of the result, a field of the row, or `file`. Null where absent. */
export function groupKey(result: Result, field: string): string | null {
  const own = RESULT_FIELDS.find((name) => name === field);
  const value = own ? result[own] : (valueAt(result.meta, field) ?? impliedValue(result, field));
  if (value === null || value === undefined) return null;
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

function impliedValue(result: Result, field: string): unknown {
  if (field === 'file') return result.source?.file;
  return field.startsWith('meta.') ? valueAt(result.meta, field.slice('meta.'.length)) : undefined;
}

/** Numbers in numeric order, then texts, then the group that lacks the field. */
export function compareKeys(a: string | null, b: string | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  const [x, y] = [Number(a), Number(b)];
  if (Number.isNaN(x) !== Number.isNaN(y)) return Number.isNaN(x) ? 1 : -1;
  return x - y || Number(a > b) - Number(a < b);
}
