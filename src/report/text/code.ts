import type { TestOutcome } from '../../core/code.ts';
import type { Summary } from '../../stats/summary.ts';
import { clipped, table } from '../columns.ts';
import { formatCount } from '../numbers.ts';

const WIDTH = 300;

export function codeSection({ code }: Summary): string[] {
  if (!code) return [];
  const { tests, outputs, stopped } = code;
  const rows: [string, number, string?][] = [
    ['tests passed', tests.passed],
    ['tests failed', tests.failed],
    ['tests undecided', tests.stopped, 'neither right nor wrong'],
    ['tests not run', tests.not_run, 'add --run-code to run them'],
    ['output blocks confirmed', outputs.confirmed],
    ['output blocks contradicted', outputs.contradicted],
    ['output blocks not compared', outputs.blocks - outputs.confirmed - outputs.contradicted],
    ...Object.entries(stopped).map(([reason, count]): [string, number] => [
      `traces stopped: ${clipped(reason, WIDTH)}`,
      count,
    ]),
  ];
  const shown = rows
    .filter(([, count]) => count > 0)
    .map(([name, count, note = '']) => [name, formatCount(count), note]);
  return table([['code', '', ''], ...shown], 'lrl');
}

/** What became of a trace's tests, for its heading. */
export function describeTests(tests: TestOutcome): string {
  if (tests.status === 'stopped') return clipped(`undecided (${tests.reason})`, WIDTH);
  if (tests.status !== 'failed') return clipped(tests.status.replace('-', ' '), WIDTH);
  return clipped(`failed: ${tests.message}${tests.test ? `, in ${tests.test}` : ''}`, 2 * WIDTH);
}
