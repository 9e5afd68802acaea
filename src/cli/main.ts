#!/usr/bin/env node
import { Command, Option } from 'commander';
import { CHECKERS, type CheckerName } from '../core/result.ts';
import { listInputs } from '../formats/inputs.ts';
import { checkInputs } from '../run/check-inputs.ts';
import { Summarizer } from '../stats/summary.ts';

const program = new Command('luckywin');
program
  .command('check')
  .argument('<input...>')
  .addOption(new Option('--format <format>').choices(['json', 'jsonl']).default('json'))
  .addOption(new Option('--checker <name>').choices(CHECKERS).default('steps'))
  .action(async (paths: string[], { format, checker }: { format: string; checker: CheckerName }) => {
    const summarizer = new Summarizer();
    let skipped = 0;
    for await (const batch of checkInputs(listInputs(paths), { checker })) {
      for (const entry of batch) {
        if (entry.skipped) {
          skipped++;
          console.error(`${entry.skipped.source.file}:${entry.skipped.line}: ${entry.skipped.cause}`);
        } else if (format === 'jsonl') console.log(JSON.stringify(entry.result));
        else summarizer.add(entry.result);
      }
    }
    if (format === 'json') console.log(JSON.stringify(summarizer.summary(skipped), null, 2));
    if (skipped > 0) process.exitCode = 3;
  });
await program.parseAsync();
