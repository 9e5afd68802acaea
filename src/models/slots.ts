/** Runs at most so many tasks at once, in the order in which they came. */
export class Slots {
  #waiting: (() => void)[] = [];

  constructor(private free: number) {}

  async run<Value>(task: () => Promise<Value>): Promise<Value> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((enter) => this.#waiting.push(enter));
    try {
      return await task();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.free++;
    }
  }
}
