import { ProblemRate } from './problem-rate.ts';
import type { Rate } from './rate.ts';
import type { Election, Vote } from './vote.ts';

export interface ElectionFigures {
  accuracy: Rate;
  ties: number;
  /** Problems in which no trace voted. */
  empty: number;
}

export interface VoteFigures {
  version: 1;
  problems: number;
  traces: number;
  skipped: number;
  majority: ElectionFigures;
  faithful_majority: ElectionFigures;
  judged_majority?: ElectionFigures;
  weighted_majority?: ElectionFigures;
}

/** A problem whose majority answer has no passing trace. */
export type UnsupportedWinner = Pick<Vote, 'problem_id' | 'group'> & Omit<Election, 'tied'>;

export interface VoteSummary extends VoteFigures {
  unsupported_winners: UnsupportedWinner[];
}

class ElectionTally {
  #accuracy = new ProblemRate();
  #ties = 0;
  #empty = 0;

  add({ problem_id, group }: Vote, { tied, votes, correct }: Election): void {
    if (tied.length > 0) this.#ties++;
    if (votes === 0) this.#empty++;
    // With `by`, a problem votes once in each group, and those votes are not independent.
    if (correct !== null) this.#accuracy.add(group === null ? null : problem_id, correct);
  }

  finish(): ElectionFigures {
    return { accuracy: this.#accuracy.rate(), ties: this.#ties, empty: this.#empty };
  }
}

export function summarizeVotes(votes: Iterable<Vote>, skipped = 0): VoteFigures {
  const majority = new ElectionTally();
  const faithful = new ElectionTally();
  let judged: ElectionTally | undefined;
  let weighted: ElectionTally | undefined;
  let problems = 0;
  let traces = 0;
  for (const vote of votes) {
    problems++;
    traces += vote.traces;
    majority.add(vote, vote.majority);
    faithful.add(vote, vote.faithful_majority);
    if (vote.judged_majority) {
      judged ??= new ElectionTally();
      judged.add(vote, vote.judged_majority);
    }
    if (vote.weighted_majority) {
      weighted ??= new ElectionTally();
      weighted.add(vote, vote.weighted_majority);
    }
  }
  return {
    version: 1,
    problems,
    traces,
    skipped,
    majority: majority.finish(),
    faithful_majority: faithful.finish(),
    ...(judged && { judged_majority: judged.finish() }),
    ...(weighted && { weighted_majority: weighted.finish() }),
  };
}

export function hasUnsupportedWinner({ candidates, majority }: Vote): boolean {
  return candidates.some(({ answer, passing }) => answer === majority.answer && passing === 0);
}

/** Apart from the figures, since a large run has too many to hold at once. */
export function* unsupportedWinners(votes: Iterable<Vote>): Generator<UnsupportedWinner> {
  for (const vote of votes) {
    const { answer, votes: count, correct } = vote.majority;
    if (hasUnsupportedWinner(vote))
      yield { problem_id: vote.problem_id, group: vote.group, answer, votes: count, correct };
  }
}
