export interface Election {
  /** Null on a tie, and when no trace voted. */
  answer: string | null;
  /** The answers that share the lead, when more than one does. */
  tied: string[];
  /** The votes for the winner, or for each tied answer. */
  votes: number;
  /** Null without gold or a grade. A tie and an empty vote are false. */
  correct: boolean | null;
}

/** Answers of equal value, under the spelling that came first. */
export interface Candidate {
  answer: string;
  correct: boolean | null;
  votes: number;
  /** The votes of the traces whose verdict is pass. */
  passing: number;
}

export interface Vote {
  version: 1;
  problem_id: string | null;
  /** The value of the field named in `by`; null without one. */
  group: string | null;
  gold: string | null;
  traces: number;
  majority: Election;
  faithful_majority: Election;
  candidates: Candidate[];
}

type Poll = Pick<Vote, 'problem_id' | 'group' | 'gold' | 'traces' | 'candidates'>;

export function decide(poll: Poll): Vote {
  const { problem_id, group, gold, traces, candidates } = poll;
  const [majority, faithful_majority] = [elect(poll, 'votes'), elect(poll, 'passing')];
  return { version: 1, problem_id, group, gold, traces, majority, faithful_majority, candidates };
}

function elect({ candidates, gold }: Poll, ballots: 'votes' | 'passing'): Election {
  const votes = candidates.reduce((most, candidate) => Math.max(most, candidate[ballots]), 0);
  const leaders = votes === 0 ? [] : candidates.filter((candidate) => candidate[ballots] === votes);
  const [winner] = leaders;
  if (winner && leaders.length === 1) return { answer: winner.answer, tied: [], votes, correct: winner.correct };
  // A problem whose gold grades none of its answers stays out of both accuracies, so that they compare.
  const isGradable = candidates.length === 0 ? gold !== null : candidates.some(({ correct }) => correct !== null);
  return { answer: null, tied: leaders.map(({ answer }) => answer), votes, correct: isGradable ? false : null };
}
