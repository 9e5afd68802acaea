const SLOT_BITS = 14;
/** Five bits hold a letter, so two integers hold any word up to this length exactly. */
export const MAX_PACKED_LETTERS = 12;

/**
 * The words met lately. Most of a trace is common words, and cutting each out, lowering it and hashing it anew for
 * every table took a fifth of the time. What the cache holds never changes a result.
 */
export class Vocabulary {
  private readonly keys = new Int32Array(2 << SLOT_BITS);
  private readonly words: (string | null)[] = new Array(1 << SLOT_BITS).fill(null);
  private readonly isPlain: (word: string) => boolean;

  constructor(isPlain: (word: string) => boolean) {
    this.isPlain = isPlain;
  }

  /** The word in lower case, or null when it is not plain. `head` packs its first six letters and `tail` the rest. */
  lookUp(text: string, start: number, end: number, head: number, tail: number): string | null {
    const slot = Math.imul(head ^ Math.imul(tail, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (this.keys[2 * slot] !== head || this.keys[2 * slot + 1] !== tail) {
      const word = text.slice(start, end).toLowerCase();
      this.keys[2 * slot] = head;
      this.keys[2 * slot + 1] = tail;
      this.words[slot] = this.isPlain(word) ? word : null;
    }
    return this.words[slot] ?? null;
  }
}
