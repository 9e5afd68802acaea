import { gradeAnswer } from '../answers/grade.ts';
import type { Result } from '../core/result.ts';
import { groupKey } from './group-key.ts';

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

/** Past this many distinct answers to one problem, later ones are told apart by spelling, to bound the work. */
const MAX_COMPARED_BY_VALUE = 256;

/** Collects votes from results in any order, keeping only each problem's distinct answers. */
export class BallotBox {
  readonly #by: string | undefined;
  #polls = new Map<string | number, Poll>();

  constructor(by?: string) {
    this.#by = by;
  }

  /** The question lets an option's letter vote with its value. */
  add(result: Result, question: string | null = null): void {
    const poll = this.#pollFor(result);
    poll.traces++;
    poll.gold ??= result.gold;
    const { answer, correct } = result;
    if (answer === null) return;
    let candidate = findCandidate(poll.candidates, answer, correct, question);
    if (!candidate) {
      candidate = { answer, correct, votes: 0, passing: 0 };
      // A push would reserve room for 16 more in each of a million lists.
      poll.candidates = poll.candidates.concat(candidate);
    }
    candidate.correct ??= correct;
    candidate.votes++;
    if (result.verdict === 'pass') candidate.passing++;
  }

  /** One vote for each problem, in the order in which they first appeared. */
  *votes(): Generator<Vote> {
    for (const poll of this.#polls.values()) {
      const { candidates, ...problem } = poll;
      const [majority, faithful_majority] = [elect(poll, 'votes'), elect(poll, 'passing')];
      yield { version: 1, ...problem, majority, faithful_majority, candidates };
    }
  }

  #pollFor(result: Result): Poll {
    const { problem_id } = result;
    const group = this.#by === undefined ? null : groupKey(result, this.#by);
    // A trace with no problem id is a problem of its own.
    const key =
      problem_id === null
        ? this.#polls.size
        : this.#by === undefined
          ? problem_id
          : JSON.stringify([problem_id, group]);
    let poll = this.#polls.get(key);
    if (!poll) {
      poll = { problem_id, group, gold: null, traces: 0, candidates: [] };
      this.#polls.set(key, poll);
    }
    return poll;
  }
}

function findCandidate(
  candidates: readonly Candidate[],
  answer: string,
  correct: boolean | null,
  question: string | null,
): Candidate | undefined {
  // Grading is not symmetric, and the vote must not depend on which spelling came first.
  const hasEqualValue = (other: Candidate) =>
    gradeAnswer(answer, other.answer, question) === true || gradeAnswer(other.answer, answer, question) === true;
  const gradesDiffer = (other: Candidate) => correct !== null && other.correct !== null && correct !== other.correct;
  return (
    candidates.find((other) => other.answer === answer) ??
    candidates.slice(0, MAX_COMPARED_BY_VALUE).find((other) => !gradesDiffer(other) && hasEqualValue(other))
  );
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
