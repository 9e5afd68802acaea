// What passes between the review's page and its server. The two come from one release.
import type { Result } from '../core/result.ts';
import type { Trace } from '../core/trace.ts';
import type { Agreement } from './agreement.ts';
import type { Judgement, QueueName } from './judgement.ts';
import type { Answers, Rubric } from './rubric.ts';
import type { ReviewerFigures, ReviewSummary } from './summary.ts';

/** A trace with nothing from which the verdict could be guessed: no result, name, model or other field of its row. */
export interface Blind extends Pick<Result, 'trace_hash' | 'answer' | 'gold'> {
  work: Pick<Trace, 'question' | 'steps' | 'text' | 'messages' | 'sources' | 'hint' | 'tests'>;
}

/** Only for a trace that the reviewer has answered. */
export interface Revealed {
  judgement: Judgement;
  trace: Trace;
  result: Result;
}

export interface View {
  title: string;
  file: string;
  rubric: Rubric;
  queue: QueueName;
  sample_of: ReviewSummary['sample_of'];
  /** Distinct traces in the queue, and those of them that are answered. */
  length: number;
  answered: number;
  /** The hashes of those that were skipped, oldest first. */
  skipped: string[];
  /** Null when the queue is at its end. */
  current: Blind | null;
  /** What an undo would take back. `shown` is null after a skip. */
  last: { judgement: Judgement; shown: Pick<Revealed, 'trace' | 'result'> | null } | null;
  /** Without the strata, whose sizes would tell the verdicts of the last few traces. */
  figures: Omit<ReviewerFigures, 'strata'>;
  /** Held back, for the same reason, until the whole sample is answered. */
  checker: ReviewSummary['checker'] | null;
  agreement: Omit<Agreement, 'disputed'>[];
}

export interface Submission {
  trace_hash: string;
  /** Null skips the trace. */
  answers: Answers | null;
  step: number | null;
  note: string;
}
