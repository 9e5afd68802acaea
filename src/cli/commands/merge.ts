import { plural } from '../../report/numbers.ts';
import { tracesIn } from '../../run/check-inputs.ts';
import { openSaved } from '../../run/read-saved.ts';
import { ShardGuard } from '../../run/shard-guard.ts';
import { warn } from '../output.ts';
import { type ResultFlags, reportResults } from '../results.ts';
import { Run } from '../run.ts';

export interface MergeFlags extends ResultFlags {
  allowDuplicates?: boolean;
}

export async function mergeCommand(paths: string[], flags: MergeFlags): Promise<number> {
  const guard = new ShardGuard(flags.allowDuplicates ?? false);
  const run = await Run.prepare(paths, {}, async function* (input, { onBytes }) {
    const { saved } = await openSaved(input, onBytes);
    if (!saved) throw new Error(`${input.name}: not saved results; make them with luckywin check --out FILE`);
    for await (const batch of saved) {
      for (const { result } of tracesIn(batch.saved)) guard.inspect(result, input.name);
      yield batch;
    }
  });
  const exitCode = await reportResults(run, flags);
  if (guard.lookalikes > 0) {
    const counted = `counted ${plural(guard.lookalikes, 'trace')} with the same id and work as one in an earlier file`;
    warn(`warning: ${counted}, such as ${guard.firstLookalike}; do the shards overlap?`);
  }
  return exitCode;
}
