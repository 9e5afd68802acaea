/** A word of plain letters, in lower case. */
export interface Word {
  text: string;
  /** It may be maths: "sqrt", "log", "mod". */
  isMaths: boolean;
  isInterned: boolean;
}

const SLOTS = 1 << 14;
/** A longer slice would keep its whole trace alive. */
const MAX_LENGTH = 12;
const LOWER_CASE = 32;

/**
 * The words met lately. Most of a trace is common words, and cutting each out, lowering it and hashing it anew for
 * every table took a fifth of the time. What the cache holds never changes a result.
 */
export class Vocabulary {
  private readonly slots: Word[] = new Array(SLOTS).fill({ text: '', isMaths: false, isInterned: true });
  private readonly isMaths: (word: string) => boolean;

  constructor(isMaths: (word: string) => boolean) {
    this.isMaths = isMaths;
  }

  /** `text[start..end)` must be ASCII letters, and `hash` any function of them that ignores case. */
  lookUp(text: string, start: number, end: number, hash: number): Word {
    const slot = hash & (SLOTS - 1);
    const known = this.slots[slot];
    if (known && known.text.length === end - start) {
      let at = start;
      while (at < end && (text.charCodeAt(at) | LOWER_CASE) === known.text.charCodeAt(at - start)) at++;
      if (at === end) return known.isInterned ? known : intern(known);
    }
    const lowered = text.slice(start, end).toLowerCase();
    if (lowered.length > MAX_LENGTH) return { text: lowered, isMaths: false, isInterned: false };
    const word = { text: lowered, isMaths: this.isMaths(lowered), isInterned: false };
    this.slots[slot] = word;
    return word;
  }
}

/** A property key is interned, and so compares by identity. Names met only once are not worth it. */
function intern(word: Word): Word {
  const holder: Record<string, 0> = Object.create(null);
  holder[word.text] = 0;
  word.text = Object.keys(holder)[0] ?? word.text;
  word.isInterned = true;
  return word;
}
