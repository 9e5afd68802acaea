import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../formats/entry.ts';
import { isFields } from '../formats/fields.ts';
import type { Rule } from '../rules/rule.ts';

/** Imports users' rules. Each module's default export is a rule or a list of rules. */
export async function loadRules(paths: readonly string[]): Promise<Rule[]> {
  const rules: Rule[] = [];
  for (const path of paths) {
    const exported = [await importDefault(path)].flat();
    if (exported.length === 0 || !exported.every(isRule)) {
      throw new Error(
        `${path}: the default export must be a rule or a list of rules, each ` +
          "{ id, summary, affects: 'valid' | 'matches', check(context) }",
      );
    }
    rules.push(...exported);
  }
  return rules;
}

async function importDefault(path: string): Promise<unknown> {
  if (!existsSync(path)) throw new Error(`${path}: no such rule module`);
  try {
    const module: { default?: unknown } = await import(pathToFileURL(path).href);
    return module.default;
  } catch (cause) {
    throw new Error(`${path}: ${messageOf(cause)}`, { cause });
  }
}

function isRule(value: unknown): value is Rule {
  return (
    isFields(value) &&
    typeof value.id === 'string' &&
    typeof value.summary === 'string' &&
    (value.affects === 'valid' || value.affects === 'matches') &&
    typeof value.check === 'function'
  );
}
