import { IntTable } from './int-table.ts';

/**
 * Numbers fingerprints 1, 2, 3… in the order in which they first come, so that each can own a row of an IntTable.
 * A Map would do the same in several times the memory, and holds at most 16 million.
 */
export class KeyIndex {
  size = 0;
  #keys = new IntTable(['high', 'low']);
  /** An open hash table of those numbers, at most half full. 0 is a free slot. */
  #slots = new Int32Array(64);

  numberOf(fingerprint: string): number {
    const high = Number.parseInt(fingerprint.slice(0, 8), 16) | 0;
    const low = Number.parseInt(fingerprint.slice(8), 16) | 0;
    const slot = this.#slotOf(high, low);
    const known = this.#slots[slot];
    if (known) return known;
    this.#slots[slot] = ++this.size;
    this.#keys.set(this.size, 'high', high);
    this.#keys.set(this.size, 'low', low);
    if (this.size * 2 > this.#slots.length) this.#grow();
    return this.size;
  }

  #slotOf(high: number, low: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const number = this.#slots[slot];
      if (!number || (this.#keys.get(number, 'low') === low && this.#keys.get(number, 'high') === high)) return slot;
    }
  }

  #grow(): void {
    this.#slots = new Int32Array(this.#slots.length * 2);
    for (let number = 1; number <= this.size; number++) {
      this.#slots[this.#slotOf(this.#keys.get(number, 'high'), this.#keys.get(number, 'low'))] = number;
    }
  }
}
