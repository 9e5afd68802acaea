#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { type AuditFlags, addAuditOptions } from './audit-options.ts';
import type { CheckFlags } from './check.ts';
import { EXIT } from './exit-code.ts';
import { addRunOptions, GATE_NAMES, parseGate, SHOWABLE } from './options.ts';
import { warn } from './output.ts';
import type { VoteFlags } from './vote.ts';

// Each command is imported when it runs, so that start-up pays for one only.
function createProgram(): Command {
  const program = new Command('luckywin').description(manifest.description).version(manifest.version).exitOverride();

  addRunOptions(program.command('check'), 'trace')
    .description('check each trace, and report accuracy beside faithful-among-wins')
    .option('--by <field>', 'give a row for each value of a field (default: model)')
    .addOption(new Option('--show <outcome>', 'list every trace with this outcome or verdict').choices(SHOWABLE))
    .option('--out <file>', 'save the results, with their traces')
    .option(
      '--fail-under <rate=minimum>',
      `exit 1 if a rate is lower (repeatable): ${GATE_NAMES.join(', ')}`,
      parseGate,
    )
    .action(async (paths: string[], flags: CheckFlags) => {
      const { checkCommand } = await import('./check.ts');
      process.exitCode = await checkCommand(paths, flags);
    });

  addRunOptions(program.command('vote'), 'problem')
    .description('for each problem, the majority beside the majority of the traces that pass')
    .option('--by <field>', 'vote apart for each value of a field, such as model')
    .action(async (paths: string[], flags: VoteFlags) => {
      const { voteCommand } = await import('./vote.ts');
      process.exitCode = await voteCommand(paths, flags);
    });

  addAuditOptions(program.command('audit'))
    .description('measure checkers against labels, or against planted faults and harmless edits')
    .action(async (paths: string[], flags: AuditFlags) => {
      const { auditCommand } = await import('./audit.ts');
      process.exitCode = await auditCommand(paths, flags);
    });

  program
    .command('explain')
    .description("print a rule's page, or list the rules")
    .argument('[rule]')
    .action(async (rule: string | undefined) => {
      const { explainCommand } = await import('./explain.ts');
      process.exitCode = await explainCommand(rule);
    });

  return program;
}

// A failed write reaches `print` through its callback; without a listener it would also crash the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) warn(`error: ${error instanceof Error ? error.message : String(error)}`);
  if (process.env.LUCKYWIN_DEBUG) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.couldNotRun;
}
