import { ClusteredRate, type Rate } from './rate.ts';
import type { Election, Vote } from './vote.ts';

export interface ElectionFigures {
  accuracy: Rate;
  ties: number;
  /** Problems in which no trace voted. */
  empty: number;
}

export interface VoteSummary {
  version: 1;
  problems: number;
  traces: number;
  skipped: number;
  majority: ElectionFigures;
  faithful_majority: ElectionFigures;
  /** The problems whose majority answer has no passing trace. */
  unsupported_winners: (Pick<Vote, 'problem_id' | 'group'> & Omit<Election, 'tied'>)[];
}

class ElectionTally {
  /** With `by`, a problem votes once in each group, and those votes are not independent. */
  #grouped = new Map<string, { right: number; graded: number }>();
  #accuracy = new ClusteredRate();
  #ties = 0;
  #empty = 0;

  add({ problem_id, group }: Vote, { tied, votes, correct }: Election): void {
    if (tied.length > 0) this.#ties++;
    if (votes === 0) this.#empty++;
    if (correct === null) return;
    if (group === null || problem_id === null) {
      this.#accuracy.addProblem(Number(correct), 1);
      return;
    }
    const { right, graded } = this.#grouped.get(problem_id) ?? { right: 0, graded: 0 };
    this.#grouped.set(problem_id, { right: right + Number(correct), graded: graded + 1 });
  }

  finish(): ElectionFigures {
    for (const { right, graded } of this.#grouped.values()) this.#accuracy.addProblem(right, graded);
    return { accuracy: this.#accuracy.rate(), ties: this.#ties, empty: this.#empty };
  }
}

export function summarizeVotes(votes: Iterable<Vote>, skipped = 0): VoteSummary {
  const majority = new ElectionTally();
  const faithful = new ElectionTally();
  const unsupported: VoteSummary['unsupported_winners'] = [];
  let problems = 0;
  let traces = 0;
  for (const vote of votes) {
    problems++;
    traces += vote.traces;
    majority.add(vote, vote.majority);
    faithful.add(vote, vote.faithful_majority);
    const winner = vote.candidates.find(({ answer }) => answer === vote.majority.answer);
    if (winner?.passing === 0) {
      const { answer, votes, correct } = winner;
      unsupported.push({ problem_id: vote.problem_id, group: vote.group, answer, votes, correct });
    }
  }
  return {
    version: 1,
    problems,
    traces,
    skipped,
    majority: majority.finish(),
    faithful_majority: faithful.finish(),
    unsupported_winners: unsupported,
  };
}
