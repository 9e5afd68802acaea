import { compareKeys } from './group-key.ts';

export interface ReasonCount {
  reason: string;
  traces: number;
}

export class Reasons {
  readonly #traces = new Map<string, number>();

  add(reason: string, traces = 1): void {
    this.#traces.set(reason, (this.#traces.get(reason) ?? 0) + traces);
  }

  /** Commonest first. */
  list(): ReasonCount[] {
    return [...this.#traces]
      .map(([reason, traces]) => ({ reason, traces }))
      .sort((a, b) => b.traces - a.traces || compareKeys(a.reason, b.reason));
  }
}
