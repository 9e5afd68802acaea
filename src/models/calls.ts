import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  addUsage,
  CallError,
  countOutcome,
  type Delivered,
  type Missing,
  noCalls,
  type Outcome,
  type Usage,
} from './outcome.ts';
import { ReplyStore } from './reply-store.ts';
import { Slots } from './slots.ts';

export interface CallSettings {
  store: string;
  concurrency: number;
  /** Seconds for one request. */
  timeout: number;
  retries: number;
  /** Requests, with retries. */
  maxCalls?: number;
  dryRun?: boolean;
  offline?: boolean;
  /** Ignore the stored replies, and replace them. */
  fresh?: boolean;
}

export interface Call<Value> {
  /** All that decides the reply, as JSON. It is stored, so it holds no key. */
  request: unknown;
  planned: Usage;
  isValue(value: unknown): value is Value;
  /** One request. Throws a CallError. */
  attempt(signal: AbortSignal): Promise<Delivered<Value>>;
  /** For a model in this process, whose calls run one at a time. Loading does not count against the timeout. */
  load?(): Promise<unknown>;
}

const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 30_000;
const MAX_WAIT_MS = 600_000;
/** After so many calls in a row have used up their retries, the server is taken to be down. */
const MAX_FAILED_IN_A_ROW = 10;

/** The calls of one run, to any number of models: their limits, retries, store and counts. */
export class Calls {
  readonly counts = noCalls();
  readonly #store: ReplyStore;
  readonly #slots: Slots;
  readonly #localSlot = new Slots(1);
  readonly #stop = new AbortController();
  readonly #pending = new Map<string, Promise<Outcome<unknown>>>();
  /** Calls of this run that the store cannot answer for: `--fresh` ones that are done, and those that brought nothing. */
  readonly #settled = new Map<string, Missing | 'stored'>();
  #notBefore = 0;
  #failedInARow = 0;

  constructor(
    readonly settings: CallSettings,
    private readonly onChange: () => void = () => {},
  ) {
    this.#store = new ReplyStore(settings.store);
    this.#slots = new Slots(settings.concurrency);
    setMaxListeners(0, this.#stop.signal);
    if (!settings.dryRun && !settings.offline) this.#store.ensureWritable();
  }

  /** Rejects only when no call could succeed, as with a wrong key. Equal calls share one reply. */
  make<Value>(call: Call<Value>): Promise<Outcome<Value>> {
    const id = createHash('sha256').update(JSON.stringify(call.request)).digest('hex').slice(0, 24);
    let outcome = this.#pending.get(id) as Promise<Outcome<Value>> | undefined;
    if (!outcome) {
      outcome = this.#settle(id, call).finally(() => this.#pending.delete(id));
      this.#pending.set(id, outcome);
    }
    return outcome;
  }

  /** Ends every request, so that the process can exit. */
  stop(reason: unknown = new Error('the run has ended')): void {
    this.#stop.abort(reason);
  }

  async #settle<Value>(id: string, call: Call<Value>): Promise<Outcome<Value>> {
    const earlier = this.#settled.get(id);
    if (earlier && earlier !== 'stored') return { ...earlier, call: id };
    const stored = this.settings.fresh && !earlier ? null : this.#store.read(id, call.isValue);
    if (stored && earlier) return { ...stored, call: id };
    if (stored) this.counts.stored++;
    const outcome = stored ?? (await (call.load ? this.#localSlot : this.#slots).run(() => this.#sendOrStop(id, call)));
    if (outcome.status === 'not-made') addUsage(this.counts.planned_tokens, call.planned);
    this.#settled.set(id, 'reason' in outcome ? outcome : 'stored');
    countOutcome(this.counts, outcome);
    this.onChange();
    return { ...outcome, call: id };
  }

  async #sendOrStop<Value>(id: string, call: Call<Value>): Promise<Delivered<Value> | Missing> {
    try {
      return await this.#send(id, call);
    } catch (error) {
      this.stop(error);
      throw this.#stop.signal.reason;
    }
  }

  async #send<Value>(id: string, call: Call<Value>): Promise<Delivered<Value> | Missing> {
    const { dryRun, offline, retries, maxCalls = Infinity } = this.settings;
    if (dryRun) return { status: 'not-made', reason: '--dry-run' };
    if (offline) return { status: 'not-made', reason: 'not in the store, and --offline' };
    let missing: Missing = { status: 'not-made', reason: '--max-calls was reached' };
    for (let tries = 0; this.counts.requests < maxCalls; tries++) {
      this.counts.requests++;
      await call.load?.();
      const result = await this.#attempt(call);
      if (!(result instanceof CallError)) {
        this.#store.write(id, call.request, result);
        addUsage(this.counts.tokens, result.usage);
        this.#failedInARow = 0;
        return result;
      }
      if (result.kind === 'rejected') return { status: 'failed', reason: result.message, rejected: true };
      missing = { status: 'failed', reason: result.message };
      if (result.waitMs !== undefined) this.#holdAll(result.waitMs, result.message);
      if (tries >= retries || call.load) break;
      const backoff = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** tries) * (0.75 + Math.random() / 2);
      if (result.waitMs === undefined) await sleep(backoff, null, { signal: this.#stop.signal });
    }
    if (missing.status === 'failed' && ++this.#failedInARow >= MAX_FAILED_IN_A_ROW) {
      throw new Error(`${MAX_FAILED_IN_A_ROW} calls in a row failed: ${missing.reason}. Run again to resume`);
    }
    return missing;
  }

  /** A rate limit is the account's, so every call waits. */
  #holdAll(waitMs: number, reason: string): void {
    if (waitMs > MAX_WAIT_MS) {
      throw new Error(
        `${reason}. The server asks for a wait of ${Math.ceil(waitMs / 1000)} s; run again then to resume`,
      );
    }
    this.#notBefore = Math.max(this.#notBefore, Date.now() + waitMs);
  }

  async #attempt<Value>(call: Call<Value>): Promise<Delivered<Value> | CallError> {
    const stopped = this.#stop.signal;
    while (Date.now() < this.#notBefore) await sleep(this.#notBefore - Date.now(), null, { signal: stopped });
    stopped.throwIfAborted();
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, this.settings.timeout * 1000);
    stopped.addEventListener('abort', abort);
    try {
      return await call.attempt(request.signal);
    } catch (error) {
      stopped.throwIfAborted();
      if (request.signal.aborted) return new CallError('transient', `no reply within ${this.settings.timeout} s`);
      if (error instanceof CallError && error.kind !== 'fatal') return error;
      throw error;
    } finally {
      clearTimeout(timer);
      stopped.removeEventListener('abort', abort);
    }
  }
}
