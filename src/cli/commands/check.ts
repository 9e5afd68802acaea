import { type ResultFlags, reportResults } from '../results.ts';
import { Run, type SourceFlags } from '../run.ts';

export type CheckFlags = SourceFlags & ResultFlags;

export async function checkCommand(paths: string[], flags: CheckFlags): Promise<number> {
  return reportResults(await Run.prepare(paths, flags), flags);
}
