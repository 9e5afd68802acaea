/** Work that has begun. The promise is wrapped so that waiting for it to begin is not waiting for it to end. */
export interface Begun<Output> {
  output: Promise<Output>;
}

/** Nobody awaits an output until its turn, so one that fails before then must not count as unhandled. */
class Turn<Output> {
  isReady = false;
  readonly ready: Promise<void>;

  constructor(readonly output: Promise<Output>) {
    const settle = () => {
      this.isReady = true;
    };
    this.ready = output.then(settle, settle);
  }
}

/**
 * Begins work on up to `limit` items ahead, and yields outputs and failures in the order of their items. An output that
 * is ready never waits for more input, so a slow pipe gets its results at once.
 */
export async function* mapInOrder<Item, Output>(
  items: AsyncIterable<Item>,
  begin: (item: Item) => Promise<Begun<Output>>,
  limit: number,
): AsyncGenerator<Output> {
  const iterator = items[Symbol.asyncIterator]();
  const turns: Turn<Output>[] = [];
  let reading: Promise<IteratorResult<Item>> | null = null;
  let hasEnded = false;
  try {
    while (!hasEnded || turns.length > 0) {
      const [first] = turns;
      if (first && (first.isReady || hasEnded || turns.length >= limit)) {
        turns.shift();
        yield await first.output;
        continue;
      }
      reading ??= iterator.next();
      try {
        const read = await (first ? Promise.race([reading, first.ready]) : reading);
        if (!read) continue;
        reading = null;
        if (read.done) hasEnded = true;
        else turns.push(new Turn((await begin(read.value)).output));
      } catch (error) {
        hasEnded = true;
        turns.push(new Turn(Promise.reject(error)));
      }
    }
  } finally {
    // Closing queues behind a read, and a read from an idle pipe may never end.
    const closed = iterator.return?.().catch(() => {});
    if (!reading) await closed;
  }
}
