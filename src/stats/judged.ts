import { asJudged } from '../check/as-judged.ts';
import { type EntranceScore, JUDGE_STATUSES, type JudgeStatus } from '../core/opinion.ts';
import type { Result } from '../core/result.ts';
import { type ReasonCount, Reasons } from './reasons.ts';
import { addEach, type Figures, Tally, type TallyCounts } from './tally.ts';
import type { Topic } from './topic.ts';

/** The main figures once more, with models' opinions counted. */
export class JudgedTopic implements Topic<TallyCounts | null, Figures> {
  #tally: Tally | null = null;

  add(result: Result, problem: bigint): void {
    if (result.judged_verdict) this.#started().add(asJudged(result), problem);
  }

  counts(): TallyCounts | null {
    return this.#tally?.counts() ?? null;
  }

  addCounts(counts: TallyCounts | null): void {
    if (counts) this.#started().addCounts(counts);
  }

  figures(): Figures | null {
    return this.#tally?.figures() ?? null;
  }

  #started(): Tally {
    this.#tally ??= new Tally();
    return this.#tally;
  }
}

export interface JudgeFigures {
  model: string;
  /** Where shards took the test apart, the worst of their scores. */
  entrance: EntranceScore;
  statuses: Record<JudgeStatus, number>;
  /** Why replies were discarded, calls failed or traces were not sent. Commonest first. */
  reasons: ReasonCount[];
  /** Questions on citations and hints that got no usable reply. */
  undecided: number;
  /** Cited sentences. */
  citations: Record<'supported' | 'unsupported', number>;
}

/** How the second model fared. */
export class JudgeTopic implements Topic<JudgeFigures | null, JudgeFigures> {
  #judge: Pick<JudgeFigures, 'model' | 'entrance'> | null = null;
  readonly #statuses = Object.fromEntries(JUDGE_STATUSES.map((status) => [status, 0])) as JudgeFigures['statuses'];
  readonly #reasons = new Reasons();
  readonly #citations = { supported: 0, unsupported: 0 };
  #undecided = 0;
  #wasTrusted = false;

  add({ judge }: Result): void {
    if (!judge) return;
    this.#meet(judge);
    this.#statuses[judge.status]++;
    for (const { supported } of judge.citations)
      if (supported !== null) this.#citations[supported ? 'supported' : 'unsupported']++;
    if (judge.reason) this.#reasons.add(`${judge.status}: ${judge.reason}`);
  }

  counts(): JudgeFigures | null {
    return this.figures();
  }

  addCounts(counts: JudgeFigures | null): void {
    if (!counts) return;
    this.#meet(counts);
    addEach(this.#statuses, counts.statuses);
    addEach(this.#citations, counts.citations);
    for (const { reason, traces } of counts.reasons) this.#reasons.add(reason, traces);
  }

  figures(): JudgeFigures | null {
    if (!this.#judge) return null;
    const counted = { statuses: { ...this.#statuses }, reasons: this.#reasons.list(), undecided: this.#undecided };
    const { model, entrance } = this.#judge;
    const mixed = this.#wasTrusted && entrance.standing !== 'trusted';
    return {
      model,
      entrance: mixed ? { ...entrance, mixed } : entrance,
      ...counted,
      citations: { ...this.#citations },
    };
  }

  #meet({ model, entrance, undecided }: Pick<JudgeFigures, 'model' | 'entrance' | 'undecided'>): void {
    if (!this.#judge || rankOf(entrance) < rankOf(this.#judge.entrance)) this.#judge = { model, entrance };
    this.#wasTrusted ||= entrance.standing === 'trusted' || entrance.mixed === true;
    this.#undecided += undecided;
  }
}

function rankOf({ standing, faults, sound }: EntranceScore): number {
  return faults.count + sound.count + (standing === 'trusted' ? faults.total + sound.total : 0);
}
