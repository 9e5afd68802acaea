// A row's unit tests, under our own name or those of HumanEval (`test`, `entry_point`) and MBPP (`test_list`).
import type { UnitTests } from '../core/code.ts';
import { columnFor, plainName } from './column-names.ts';
import type { FieldMap } from './field-map.ts';
import { type Fields, isGiven, stringAt, wrongType } from './fields.ts';
import { unstring } from './python-literal.ts';

const TEST_FIELDS = ['tests', 'test', 'test_list', 'test_setup_code', 'test_imports', 'challenge_test_list'];
const LOOKS_LIKE_CODE = /\w\(|\bassert\b|==/;
/** Beside a gold, "f(2)" may as well be maths. */
const SURELY_CODE = /\bassert|\bexpect\(|\)\s*==/;

/** The row with its columns named as the data sets name them: `TEST_LIST` and `testList` are `test_list`. */
function plainRow(row: Fields): Fields {
  return { ...Object.fromEntries(Object.entries(row).map(([name, value]) => [plainName(name), value])), ...row };
}

function hasTestColumn(row: Fields): boolean {
  return Object.keys(row).some((name) => /^\s*test/i.test(name));
}

function writtenTests({ tests, test_list, test, entry_point }: Fields): unknown {
  // Alone, `test` is as likely the name of a split or an exam.
  return tests ?? test_list ?? (isGiven(entry_point) || /\bassert/.test(String(test ?? '')) ? test : undefined);
}

/** Undefined for a row without tests. Throws a RowError for tests in a shape that cannot be run. */
export function unitTestsIn(fields: Fields, hasGold = false): UnitTests | undefined {
  if (!hasTestColumn(fields)) return undefined;
  const row = plainRow(fields);
  const written = writtenTests(row);
  if (!isGiven(written)) return undefined;
  const value = unstring(written);
  const items = [value].flat();
  const isCode = (item: unknown) =>
    typeof item === 'string'
      ? (hasGold ? SURELY_CODE : LOOKS_LIKE_CODE).test(item)
      : typeof item === 'object' && !hasGold;
  // A column of this name may also list exams, or marks.
  if (!items.some(isCode) && !isGiven(row.entry_point)) return undefined;
  const cases = linesOf('tests', value);
  if (cases.length === 0) return undefined;
  const setup = ['test_imports', 'test_setup_code'].flatMap((name) => linesOf(name, unstring(row[name]))).join('\n');
  const [entry, language, prompt] = ['entry_point', 'language', 'prompt'].map((name) => stringAt(row, name));
  return {
    cases,
    ...(setup && { setup }),
    ...(entry && { entry_point: entry }),
    ...(language && { language: language.toLowerCase() }),
    ...(prompt && { prompt }),
  };
}

function linesOf(name: string, value: unknown): string[] {
  const items = [value ?? []].flat();
  const stray = items.find((item) => typeof item !== 'string');
  if (stray !== undefined) throw wrongType(`each of "${name}"`, 'source code, such as "assert f(1) == 2"', stray);
  return (items as string[]).filter((item) => item.trim() !== '');
}

/** Moves the tests out of a row's other fields. */
export function takeUnitTests(meta: Fields, hasGold = false): UnitTests | undefined {
  const tests = unitTestsIn(meta, hasGold);
  if (tests) for (const name of Object.keys(meta)) if (TEST_FIELDS.includes(plainName(name))) delete meta[name];
  return tests;
}

/** What a log's copy of the problem says of its tests, as fields of a row. */
export function testFieldsOf(fields: Fields): Fields {
  if (!hasTestColumn(fields)) return {};
  const problem = plainRow(fields);
  if (!isGiven(writtenTests(problem))) return {};
  const names = [...TEST_FIELDS, 'entry_point', 'prompt'].filter((name) => isGiven(problem[name]));
  const question = stringAt(problem, 'prompt', 'text');
  return { ...Object.fromEntries(names.map((name) => [name, problem[name]])), ...(question && { question }) };
}

/** In MBPP, `text` is the task. Where a named file has no reply, the data set's own solution is the work. */
export function guessCodeColumns(map: FieldMap, row: Fields, isNamed: boolean): void {
  const plain = plainRow(row);
  if (!isGiven(writtenTests(plain))) return;
  const spelled = (name: string) => Object.keys(row).find((column) => plainName(column) === name);
  const task = spelled('text') ?? 'text';
  const { [task]: text, ...others } = row;
  const reply = map.text ?? map.messages ?? map.steps ?? columnFor('text', others) ?? columnFor('messages', others);
  const solution = ['solution', 'code', 'canonical_solution']
    .map(spelled)
    .find((name) => typeof row[name ?? ''] === 'string');
  const isTask = typeof text === 'string' && isGiven(plain.test_list) && !columnFor('question', row);
  if (isTask && (reply ?? solution) && reply !== task) map.question ??= task;
  const hasReply = reply !== undefined || isGiven(plain.steps) || (text !== undefined && map.question !== task);
  if (!hasReply && isNamed) map.text = solution;
}
