import type { Result } from '../core/result.ts';

/** Names a checker with its release and settings. Results are comparable when these names are equal. */
export function describeChecker({ name, version, options: { rules, disable, run_code } }: Result['checker']): string {
  const list = (word: string, ids: readonly string[] = []) =>
    ids.length > 0 ? ` ${word} ${[...new Set(ids)].sort().join(', ')}` : '';
  return `${name} ${version}${list('with', rules)}${list('without', disable)}${run_code ? ', running code' : ''}`;
}
