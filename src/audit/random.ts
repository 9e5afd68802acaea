import { fingerprint } from '../core/hash.ts';

const HEX_DIGITS = 12;

/** Draws that depend only on the names given, so that no row's draws depend on which rows came before it. */
export class Random {
  readonly #key: string;
  #draws = 0;

  constructor(seed: number, ...names: string[]) {
    this.#key = fingerprint(String(seed), ...names);
  }

  /** At least 0, and less than 1. */
  share(): number {
    return Number.parseInt(fingerprint(this.#key, String(this.#draws++)).slice(0, HEX_DIGITS), 16) / 16 ** HEX_DIGITS;
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.share() * (most - least + 1));
  }

  pick<Item>(items: readonly [Item, ...Item[]]): Item;
  pick<Item>(items: readonly Item[]): Item | undefined;
  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.between(0, items.length - 1)];
  }
}

/** A uniform sample of a stream: the items with the lowest draws. It never holds more than twice its size. */
export class Sample<Item> {
  offered = 0;
  #kept: { draw: number; item: Item }[] = [];

  constructor(private readonly size: number) {}

  offer(item: Item, draw: number): void {
    this.offered++;
    if (this.#kept.push({ draw, item }) >= 2 * this.size) this.#trim();
  }

  items(): Item[] {
    this.#trim();
    return this.#kept.map(({ item }) => item);
  }

  #trim(): void {
    this.#kept = this.#kept.sort((a, b) => a.draw - b.draw).slice(0, this.size);
  }
}
