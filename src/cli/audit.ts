import { Auditor } from '../audit/auditor.ts';
import { builtInChecker } from '../audit/checker.ts';
import type { Trace } from '../core/trace.ts';
import { renderAudit } from '../report/audit-text.ts';
import { plural } from '../report/numbers.ts';
import { printableJson } from '../report/printable.ts';
import { loadRules } from '../run/load-rules.ts';
import type { AuditFlags } from './audit-options.ts';
import { EXIT } from './exit-code.ts';
import { print, stdoutStyle, warn } from './output.ts';
import { Run } from './run.ts';

const MAX_LABELS_NAMED = 50;

export async function auditCommand(paths: string[], flags: AuditFlags): Promise<number> {
  const { checker: names = ['steps'], disable, rule, format } = flags;
  // Only `steps` has rules. Without it, the run refuses them as `check` does.
  const lead = names.find((name) => name === 'steps') ?? names[0] ?? 'steps';
  const run = await Run.prepare(paths, { ...flags, checker: lead });
  const rules = rule && (await loadRules(rule));
  const checkers = names.map((name) => builtInChecker(name, name === lead ? { disable, rules } : {}));

  const badLabels: string[] = [];
  const onBadLabel = ({ source }: Trace, cause: string) => {
    if (badLabels.length < MAX_LABELS_NAMED) badLabels.push(`${source?.file}: row ${source?.row}: ${cause}`);
  };
  const auditor = new Auditor(checkers, { ...flags, onBadLabel });
  for await (const batch of run.batches({ withProgress: true })) {
    await auditor.add(batch.flatMap((entry) => (entry.skipped ? [] : entry)));
  }
  const audit = await auditor.finish(run.skipped);

  for (const message of badLabels) warn(message);
  const unnamed = audit.labels.unreadable - badLabels.length;
  if (unnamed > 0) warn(`and ${plural(unnamed, 'more unreadable label')}`);
  await print(format === 'json' ? printableJson(audit, 2) : renderAudit(audit, stdoutStyle()));
  return audit.labels.unreadable > 0 ? EXIT.rowsSkipped : run.exitCode;
}
