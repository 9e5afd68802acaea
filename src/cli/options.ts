import { type Command, InvalidArgumentError, Option } from 'commander';
import { CHECKERS, type CheckerName, OUTCOMES, type Outcome, type Verdict } from '../core/result.ts';
import type { Gate } from '../stats/gate.ts';
import { RATE_NAMES } from '../stats/tally.ts';
import { addInputOptions, type InputFlags } from './input-options.ts';

/** The flags of every command that reads and checks traces. */
export interface RunFlags extends InputFlags {
  format: 'text' | 'json' | 'jsonl';
  checker: CheckerName;
  disable?: string[];
  rule?: string[];
}

export const SHOWABLE: readonly (Outcome | Verdict)[] = [...OUTCOMES, 'pass', 'fail', 'unchecked'];
export const GATE_NAMES = RATE_NAMES.map((name) => name.replaceAll('_', '-'));

export function addRunOptions(command: Command, eachLine: string): Command {
  const format = new Option(
    '--format <format>',
    `a report, the summary as JSON, or a line of JSON for each ${eachLine}`,
  );
  return addInputOptions(command)
    .argument('<input...>', 'logs or tables, folders of them, or - for standard input')
    .addOption(format.choices(['text', 'json', 'jsonl']).default('text'))
    .addOption(new Option('--checker <name>', 'how the work is checked').choices(CHECKERS).default('steps'))
    .option('--disable <rule>', 'switch a rule off (repeatable)', appendList)
    .option('--rule <module>', 'add the rules that a JavaScript module exports (repeatable)', append);
}

function append(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}

function appendList(value: string, previous: string[] = []): string[] {
  return [...previous, ...value.split(',').map((item) => item.trim())];
}

export function parseGate(value: string, previous: Gate[] = []): Gate[] {
  const [, name = '', number, percent] = /^([\w-]+)=(\d+(?:\.\d+)?|\.\d+)(%?)$/.exec(value) ?? [];
  const rate = RATE_NAMES.find((known) => known === name.replaceAll('-', '_'));
  if (!rate) throw new InvalidArgumentError(`Write RATE=MINIMUM, where RATE is one of ${GATE_NAMES.join(', ')}.`);
  // Dividing by 100 could land a hair above the rate that it names.
  const minimum = Number(percent ? `${number}e-2` : number);
  if (minimum > 1) throw new InvalidArgumentError('Write the minimum as a share or a percentage: 0.9 or 90%.');
  return [...previous, { rate, minimum }];
}
