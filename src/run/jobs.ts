import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { type Begun, mapInOrder } from './in-order.ts';

export interface JobOptions<Item, Output> {
  /** The number of threads that work, this one among them. */
  count: number;
  work(item: Item): Promise<Output>;
  /** A module whose default export does the same work on a worker thread, which is given `workerData`. */
  workerModule: URL;
  workerData: unknown;
  /** No worker starts until this holds for some item. */
  isWorthSending(item: Item): boolean;
}

/** A worker must have items in hand for as long as this thread is busy with one of its own. */
const ITEMS_PER_WORKER = 4;

/** How far the other threads may run ahead of one that is starting up or has a hard item. */
const LEAD_PER_JOB = 24;

/** Spreads work over threads and yields it in order. This thread takes an item whenever every worker is supplied. */
export async function* runJobs<Item, Output>(
  items: AsyncIterable<Item>,
  options: JobOptions<Item, Output>,
): AsyncGenerator<Output> {
  const { count, work, isWorthSending } = options;
  let pool = null as Piscina<Item, Output> | null;
  let failure: unknown;
  let sent = 0;

  async function begin(item: Item): Promise<Begun<Output>> {
    if (failure) throw failure;
    if (sent < (count - 1) * ITEMS_PER_WORKER && isWorthSending(item)) {
      pool ??= (await startPool(options)).on('error', (error) => {
        failure ??= error;
      });
      sent++;
      return { output: pool.run(item).finally(() => sent--) };
    }
    const output = await work(item);
    // Workers' replies and signals are heard only between turns of the event loop.
    await nextTurn();
    return { output: Promise.resolve(output) };
  }

  try {
    yield* mapInOrder(items, begin, count * LEAD_PER_JOB);
  } finally {
    await pool?.destroy();
  }
}

async function startPool<Item, Output>({ count, workerModule, workerData }: JobOptions<Item, Output>) {
  const { Piscina } = await import('piscina');
  return new Piscina<Item, Output>({
    filename: workerModule.href,
    workerData,
    minThreads: count - 1,
    maxThreads: count - 1,
    concurrentTasksPerWorker: ITEMS_PER_WORKER,
    // A worker that blocks between items would hold back what a user's rule prints.
    atomics: 'disabled',
    recordTiming: false,
  });
}
