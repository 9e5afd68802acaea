import { readFile } from 'node:fs/promises';
import { table } from '../report/columns.ts';
import { BUILT_IN_RULES } from '../rules/built-in.ts';
import { EXIT } from './exit-code.ts';
import { print } from './output.ts';

/** Relative to dist/, where this code runs. */
const PAGES = new URL('../docs/rules/', import.meta.url);

const TOPICS = [
  ...BUILT_IN_RULES,
  { id: 'last-int', summary: 'With --checker last-int: the last integer in the steps must equal the answer.' },
];

export async function explainCommand(id: string | undefined): Promise<number> {
  if (id === undefined) {
    const rows = TOPICS.map(({ id, summary }) => [id, summary]);
    await print(`${table(rows, 'll').join('\n')}\n\nFor a rule's page: luckywin explain RULE\n`);
  } else if (TOPICS.some((topic) => topic.id === id)) {
    await print(await readFile(new URL(`${id}.md`, PAGES), 'utf8'));
  } else {
    throw new Error(`there is no rule "${id}"; the rules are ${TOPICS.map((topic) => topic.id).join(', ')}`);
  }
  return EXIT.done;
}
