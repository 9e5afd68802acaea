export interface Usage {
  input: number;
  output: number;
}

/** What a server or a local model sent back. Only `ok` is an answer. */
export interface Delivered<Value> {
  status: 'ok' | 'cut-off' | 'refused';
  value: Value;
  usage?: Usage;
}

/** `not-made`: the call was held back by --dry-run, --max-calls or --offline. */
export interface Missing {
  status: 'failed' | 'not-made';
  reason: string;
  /** The server understood the request and would not take it, so asking again cannot help. */
  rejected?: boolean;
}

/** `call` names the call, in the store and in results. */
export type Outcome<Value> = (Delivered<Value> | Missing) & { call: string };

export const STATUSES = ['ok', 'cut-off', 'refused', 'failed', 'not-made'] as const;
export type Status = (typeof STATUSES)[number];

/** A request that brought no reply. It may pass (`transient`), or spoil this call (`rejected`) or all (`fatal`). */
export class CallError extends Error {
  override name = 'CallError';

  constructor(
    readonly kind: 'transient' | 'rejected' | 'fatal',
    message: string,
    /** How long the server asked us to wait. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

/** Each call is counted once under its status. The other counts overlap those. */
export interface CallCounts {
  calls: number;
  statuses: Record<Status, number>;
  /** Replies that came from the store. */
  stored: number;
  /** Requests sent, with retries. */
  requests: number;
  /** As the server reported them, for the requests of this run. */
  tokens: Usage;
  /** For the calls not made: an estimate of their input, and the most that they could write. */
  planned_tokens: Usage;
  /** Why calls failed or were not made, with how many. */
  reasons: Record<string, number>;
}

/** Servers put request ids in their errors, so reasons could be as many as calls. */
const MAX_REASONS = 5;

export function noCalls(): CallCounts {
  return {
    calls: 0,
    statuses: { ok: 0, 'cut-off': 0, refused: 0, failed: 0, 'not-made': 0 },
    stored: 0,
    requests: 0,
    tokens: { input: 0, output: 0 },
    planned_tokens: { input: 0, output: 0 },
    reasons: Object.create(null),
  };
}

export function countOutcome(counts: CallCounts, outcome: Delivered<unknown> | Missing): void {
  counts.calls++;
  counts.statuses[outcome.status]++;
  if (!('reason' in outcome)) return;
  const { reasons } = counts;
  const hasRoom = outcome.reason in reasons || Object.keys(reasons).length < MAX_REASONS;
  const reason = hasRoom || outcome.status === 'not-made' ? outcome.reason : 'other errors';
  reasons[reason] = (reasons[reason] ?? 0) + 1;
}

export function addUsage(sum: Usage, usage: Usage | undefined): void {
  sum.input += usage?.input ?? 0;
  sum.output += usage?.output ?? 0;
}
