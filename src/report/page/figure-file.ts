import type { Buffer } from 'node:buffer';
import type { ByteStream } from '../../formats/storage/byte-stream.ts';

/** A row of traces may have a field with one of these names, so it takes two. */
const MARKS = {
  audit: ['labels', 'checkers', 'disagreements'],
  probe: ['probe', 'axes', 'curves', 'probed', 'not_probed'],
};
type FigureFile = keyof typeof MARKS;

const FIRST_BYTES = 4096;
/** A log may be one huge object, and what is looked at stays in memory. */
const MAX_BYTES = 64 * 1024 * 1024;
const MAX_KEY_BYTES = 20;
const [QUOTE, BACKSLASH, COLON, OPEN, CLOSE] = [...'"\\:{}'].map((character) => character.charCodeAt(0));

/** Tells an audit or a probe run by the keys of its first object, in any order. It takes nothing from the stream. */
export async function figureFileIn(bytes: ByteStream): Promise<FigureFile | null> {
  const start = (await bytes.fill(FIRST_BYTES)).toString('utf8', 0, FIRST_BYTES);
  if (!/^\s*\{/.test(start)) return null;
  for (;;) {
    const { keys, isWhole } = keysIn(bytes.head);
    for (const kind of ['audit', 'probe'] as const) {
      if (MARKS[kind].filter((key) => keys.has(key)).length > 1) return kind;
    }
    if (isWhole || bytes.ended || bytes.head.length >= MAX_BYTES) return null;
    await bytes.fill(Math.min(MAX_BYTES, 4 * bytes.head.length));
  }
}

/** The first object's own keys, as far as these bytes go. */
function keysIn(json: Buffer): { keys: Set<string>; isWhole: boolean } {
  const keys = new Set<string>();
  let [depth, from, to] = [0, 0, 0];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      from = ++at;
      while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
      to = at;
    } else if (byte === OPEN) depth++;
    else if (byte === CLOSE && --depth === 0) return { keys, isWhole: true };
    else if (byte === COLON && depth === 1 && to - from <= MAX_KEY_BYTES) keys.add(json.toString('latin1', from, to));
  }
  return { keys, isWhole: false };
}
