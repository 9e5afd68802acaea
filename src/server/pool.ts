import { Piscina } from 'piscina';
import type { Trace } from '../core/trace.ts';
import { messageOf } from '../formats/entry.ts';
import { Refusal } from './refusal.ts';
import type { Item, Task } from './task.ts';

export interface PoolOptions {
  jobs: number;
  /** A module whose default export turns a `Task` into a `TaskDone`. It is given `workerData`. */
  workerModule: URL;
  workerData: unknown;
  warn(message: string): void;
}

/** A task that throws is told from a worker that dies, since only the second is worth another try. */
export type TaskDone = { json: Uint8Array; error?: never } | { error: string };

/** In characters: a few milliseconds of work, so that the threads end a batch together. */
const CHUNK_SIZE = 16_384;
/** What a trace costs apart from its text. */
const TRACE_OVERHEAD = 200;
/** A trace longer than this goes to the side lane. */
const HUGE_TRACE = 100_000;
/** With a second task in hand, a worker need not wait for the main thread. */
const TASKS_PER_WORKER = 2;
const SIDE_IDLE_MS = 10_000;
const OPEN = Buffer.from('[');
const COMMA = Buffer.from(',');
const CLOSE = Buffer.from(']');

/** Two lanes of threads. Huge traces and second tries take the side lane, and so hold up nothing in the main one. */
export class Pool {
  readonly #main: Piscina<Task, TaskDone>;
  readonly #side: Piscina<Task, TaskDone>;
  readonly #options: PoolOptions;
  #isClosed = false;

  constructor(options: PoolOptions) {
    const { jobs, workerModule, workerData, warn } = options;
    const common = { filename: workerModule.href, workerData, maxThreads: jobs, atomics: 'disabled' } as const;
    this.#options = options;
    this.#main = new Piscina({ ...common, minThreads: jobs, concurrentTasksPerWorker: TASKS_PER_WORKER });
    // Piscina replaces a dead worker only up to `minThreads`, so with none the tasks behind it would wait for ever.
    this.#side = new Piscina({ ...common, minThreads: 1, idleTimeout: SIDE_IDLE_MS });
    for (const lane of [this.#main, this.#side]) {
      lane.on('error', (error) => warn(`warning: an idle worker died: ${messageOf(error)}`));
    }
  }

  /** Resolves once a worker has loaded, and throws if none can. */
  async start(): Promise<void> {
    jsonOf(await this.#main.run({ reply: 'result', items: [] }));
  }

  /** The replies as a JSON list. A request keeps few chunks in the queue, so requests take turns. */
  async run(task: Task, isAbandoned: () => boolean): Promise<Buffer<ArrayBuffer>> {
    const chunks = chunksOf(task.items);
    const parts: Uint8Array[] = [];
    let next = 0;
    const takeChunks = async () => {
      for (let chunk = chunks[next]; chunk && !isAbandoned(); chunk = chunks[next]) {
        const index = next++;
        try {
          parts[index] = await this.#runChunk({ ...task, items: chunk.items }, chunk.isHuge);
        } catch (error) {
          next = chunks.length;
          throw error;
        }
      }
    };
    const width = Math.min(chunks.length, this.#options.jobs * TASKS_PER_WORKER);
    await Promise.all(Array.from({ length: width }, takeChunks));
    return Buffer.concat([OPEN, ...parts.flatMap((part) => [COMMA, part]).slice(1), CLOSE]);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#main.destroy(), this.#side.destroy()]);
  }

  /** In the side lane a task has a thread to itself, so one that kills its worker takes no other with it twice. */
  async #runChunk(task: Task, isHuge: boolean): Promise<Uint8Array> {
    const done = await (isHuge ? this.#side : this.#main).run(task).catch((death: unknown) => {
      if (this.#isClosed) throw new Refusal(503, 'the server is stopping');
      this.#options.warn(`warning: a worker died, and its traces are tried again: ${messageOf(death)}`);
      return this.#side.run(task).catch((again: unknown) => ({
        error: `two workers died on this request: ${messageOf(again)}`,
      }));
    });
    return jsonOf(done);
  }
}

function jsonOf(done: TaskDone): Uint8Array {
  if (done.error !== undefined) throw new Refusal(500, done.error);
  return done.json;
}

function chunksOf(items: readonly Item[]): { items: Item[]; isHuge: boolean }[] {
  const chunks: ReturnType<typeof chunksOf> = [];
  let room = 0;
  for (const item of items) {
    const size = sizeOf(item.trace);
    if (size > room) {
      chunks.push({ items: [], isHuge: size > HUGE_TRACE });
      room = CHUNK_SIZE;
    }
    chunks.at(-1)?.items.push(item);
    room -= size;
  }
  return chunks;
}

/** Every string counts, wherever it stands: the question and the sources are read too. */
function sizeOf(trace: Trace): number {
  return TRACE_OVERHEAD + textLength(trace);
}

function textLength(value: unknown): number {
  if (typeof value === 'string') return value.length + 1;
  if (typeof value !== 'object' || value === null) return 0;
  let length = 0;
  for (const item of Object.values(value)) length += textLength(item);
  return length;
}
