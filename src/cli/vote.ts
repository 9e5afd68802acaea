import { printableJson } from '../report/printable.ts';
import { BallotBox, type Vote } from '../stats/vote.ts';
import { summarizeVotes } from '../stats/vote-summary.ts';
import type { RunFlags } from './options.ts';
import { hasReaderLeft, print, stdoutStyle, warn } from './output.ts';
import { Run } from './run.ts';

export interface VoteFlags extends RunFlags {
  by?: string;
}

const WRITE_SIZE = 64 * 1024;

export async function voteCommand(paths: string[], flags: VoteFlags): Promise<number> {
  const run = await Run.prepare(paths, flags);
  const box = new BallotBox(flags.by);
  for await (const batch of run.batches({ withProgress: true })) {
    for (const entry of batch) if (!entry.skipped) box.add(entry.result, entry.trace.question);
  }
  if (flags.by !== undefined && !hasGroup(box.votes())) warn(`warning: no trace has the field "${flags.by}"`);

  if (flags.format === 'jsonl') {
    await printEach(box.votes());
  } else if (flags.format === 'json') {
    await print(printableJson(summarizeVotes(box.votes(), run.skipped), 2));
  } else {
    const { renderVotes } = await import('../report/vote-text.ts');
    await print(renderVotes(box.votes(), summarizeVotes(box.votes(), run.skipped), stdoutStyle()));
  }
  return run.exitCode;
}

function hasGroup(votes: Iterable<Vote>): boolean {
  for (const { group } of votes) if (group !== null) return true;
  return false;
}

async function printEach(votes: Iterable<Vote>): Promise<void> {
  let text = '';
  for (const vote of votes) {
    text += printableJson(vote);
    if (text.length < WRITE_SIZE) continue;
    await print(text);
    if (hasReaderLeft()) return;
    text = '';
  }
  await print(text);
}
