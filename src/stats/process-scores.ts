import { OUTCOMES, type Outcome, type Result, type Verdict } from '../core/result.ts';
import { type ReasonCount, Reasons } from './reasons.ts';
import { addEach } from './tally.ts';
import type { Topic } from './topic.ts';

/** Scores are summed in these parts of 1, as whole numbers. */
const PARTS = 1e6;
const KINDS = [...OUTCOMES, 'pass', 'fail', 'unchecked'] as const;

export interface ProcessFigures {
  traces: number;
  mean: number | null;
  /** Traces with a step below the threshold. */
  low: number;
}

export interface ProcessSummary extends ProcessFigures {
  /** By outcome, or by verdict for the traces that have none. */
  outcomes: (ProcessFigures & { outcome: Outcome | Verdict })[];
  unscored: ReasonCount[];
}

type Sums = Record<'traces' | 'parts' | 'low', number>;

interface Counts {
  sums: Map<Outcome | Verdict, Sums>;
  unscored: ReasonCount[];
}

/** The process score beside the outcome. */
export class ProcessTopic implements Topic<Counts, ProcessSummary> {
  readonly #sums = new Map<Outcome | Verdict, Sums>();
  readonly #unscored = new Reasons();

  add({ process, outcome, verdict }: Result): void {
    if (!process) return;
    const { score, has_low_step, reason } = process;
    if (score === null) this.#unscored.add(reason ?? '');
    else this.#addSums(outcome ?? verdict, { traces: 1, parts: Math.round(score * PARTS), low: Number(has_low_step) });
  }

  counts(): Counts {
    return { sums: this.#sums, unscored: this.#unscored.list() };
  }

  addCounts({ sums, unscored }: Counts): void {
    for (const [kind, more] of sums) this.#addSums(kind, more);
    for (const { reason, traces } of unscored) this.#unscored.add(reason, traces);
  }

  figures(): ProcessSummary | null {
    const unscored = this.#unscored.list();
    if (this.#sums.size + unscored.length === 0) return null;
    const all = { traces: 0, parts: 0, low: 0 };
    const outcomes = KINDS.flatMap((outcome) => {
      const sums = this.#sums.get(outcome);
      if (sums) addEach(all, sums);
      return sums ? { outcome, ...figuresOf(sums) } : [];
    });
    return { ...figuresOf(all), outcomes, unscored };
  }

  #addSums(kind: Outcome | Verdict, more: Sums): void {
    const sums = this.#sums.get(kind);
    if (sums) addEach(sums, more);
    else this.#sums.set(kind, { ...more });
  }
}

function figuresOf({ traces, parts, low }: Sums): ProcessFigures {
  return { traces, mean: traces === 0 ? null : parts / traces / PARTS, low };
}
