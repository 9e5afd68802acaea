import { gradeAnswer } from '../answers/grade.ts';
import { fingerprint } from '../core/hash.ts';
import type { Result } from '../core/result.ts';
import { groupKey } from './group-key.ts';
import { IntTable } from './int-table.ts';
import { KeyIndex } from './key-index.ts';
import { TextStore } from './text-store.ts';
import { type Candidate, decide, type Extras, type Vote } from './vote.ts';

/** What a vote needs to know of one trace. */
export interface Ballot extends Pick<Result, 'problem_id' | 'gold' | 'answer' | 'correct'> {
  group: string | null;
  passes: boolean;
  /** With a second model's opinion counted. */
  passesJudged?: boolean;
  /** The process score, or 0 for a trace that could not be scored. */
  weight?: number;
  /** Lets an option's letter vote with its value. */
  question: string | null;
}

export function ballotOf(result: Result, by: string | undefined, question: string | null = null): Ballot {
  const { problem_id, gold, answer, correct, verdict, judge, judged_verdict, process } = result;
  const group = by === undefined ? null : groupKey(result, by);
  const ballot: Ballot = { problem_id, group, gold, answer, correct, passes: verdict === 'pass', question };
  if (judge) ballot.passesJudged = judged_verdict === 'pass';
  if (process) ballot.weight = process.score ?? 0;
  return ballot;
}

/** Past this many distinct answers to one problem, later ones are told apart by spelling, to bound the work. */
const MAX_COMPARED_BY_VALUE = 256;

/** A grade is stored as its place here. */
const GRADES = [null, false, true];

/** Collects ballots in any order, keeping only each problem's distinct answers. Rows count from 1, and 0 is none. */
export class BallotBox {
  #texts = new TextStore();
  #pollKeys = new KeyIndex();
  #polls = new IntTable(['problem', 'group', 'gold', 'traces', 'firstCandidate']);
  #candidates = new IntTable(['answer', 'grade', 'votes', 'passing', 'next']);
  #candidateCount = 0;
  #extras: Extras = { judged: false, weighted: false };
  /** By candidate. Empty in a plain run. */
  #judgedPassing: number[] = [];
  #weights: number[] = [];

  /** The number of votes so far. */
  get size(): number {
    return this.#pollKeys.size;
  }

  add(ballot: Ballot): void {
    const poll = this.#pollFor(ballot);
    this.#polls.add(poll, 'traces', 1);
    if (this.#polls.get(poll, 'gold') === 0) this.#polls.set(poll, 'gold', this.#texts.numberOf(ballot.gold));
    this.#extras.judged ||= ballot.passesJudged !== undefined;
    this.#extras.weighted ||= ballot.weight !== undefined;
    if (ballot.answer === null) return;
    const candidate = this.#candidateFor(poll, ballot.answer, ballot);
    if (this.#gradeOf(candidate) === null) this.#candidates.set(candidate, 'grade', GRADES.indexOf(ballot.correct));
    this.#candidates.add(candidate, 'votes', 1);
    if (ballot.passes) this.#candidates.add(candidate, 'passing', 1);
    if (ballot.passesJudged) this.#judgedPassing[candidate] = (this.#judgedPassing[candidate] ?? 0) + 1;
    if (ballot.weight) this.#weights[candidate] = (this.#weights[candidate] ?? 0) + ballot.weight;
  }

  /** One vote for each problem, in the order in which they first appeared. */
  *votes(): Generator<Vote> {
    for (let poll = 1; poll <= this.#pollKeys.size; poll++) {
      const counted = {
        problem_id: this.#texts.textOf(this.#polls.get(poll, 'problem')),
        group: this.#texts.textOf(this.#polls.get(poll, 'group')),
        gold: this.#texts.textOf(this.#polls.get(poll, 'gold')),
        traces: this.#polls.get(poll, 'traces'),
        candidates: this.#candidatesOf(poll).map((row) => this.#unpack(row)),
      };
      yield decide(counted, this.#extras);
    }
  }

  #pollFor({ problem_id, group }: Ballot): number {
    const known = this.#pollKeys.size;
    // A trace with no problem id is a problem of its own. The number of texts keeps the three kinds of key apart.
    const key = problem_id === null ? [String(known), '', ''] : group === null ? [problem_id] : [problem_id, group];
    const poll = this.#pollKeys.numberOf(fingerprint(...key));
    if (poll > known) {
      this.#polls.set(poll, 'problem', this.#texts.numberOf(problem_id));
      this.#polls.set(poll, 'group', this.#texts.numberOf(group));
    }
    return poll;
  }

  #candidateFor(poll: number, answer: string, { correct, question }: Ballot): number {
    const rows = this.#candidatesOf(poll);
    const spelling = this.#texts.numberOf(answer);
    const hasEqualValue = (row: number) => {
      const other = this.#unpack(row);
      if (correct !== null && other.correct !== null && correct !== other.correct) return false;
      // Grading is not symmetric, and the vote must not depend on which spelling came first.
      return (
        gradeAnswer(answer, other.answer, question) === true || gradeAnswer(other.answer, answer, question) === true
      );
    };
    const found =
      rows.find((row) => this.#candidates.get(row, 'answer') === spelling) ??
      rows.slice(0, MAX_COMPARED_BY_VALUE).find(hasEqualValue);
    if (found) return found;

    const added = ++this.#candidateCount;
    this.#candidates.set(added, 'answer', spelling);
    const last = rows.at(-1);
    if (last) this.#candidates.set(last, 'next', added);
    else this.#polls.set(poll, 'firstCandidate', added);
    return added;
  }

  #candidatesOf(poll: number): number[] {
    const rows: number[] = [];
    for (let row = this.#polls.get(poll, 'firstCandidate'); row; row = this.#candidates.get(row, 'next'))
      rows.push(row);
    return rows;
  }

  #gradeOf(row: number): boolean | null {
    return GRADES[this.#candidates.get(row, 'grade')] ?? null;
  }

  #unpack(row: number): Candidate {
    return {
      answer: this.#texts.textOf(this.#candidates.get(row, 'answer')) ?? '',
      correct: this.#gradeOf(row),
      votes: this.#candidates.get(row, 'votes'),
      passing: this.#candidates.get(row, 'passing'),
      ...(this.#extras.judged && { judged_passing: this.#judgedPassing[row] ?? 0 }),
      ...(this.#extras.weighted && { weight: this.#weights[row] ?? 0 }),
    };
  }
}
