import { Buffer } from 'node:buffer';
import { closeSync, openSync, readSync, statSync } from 'node:fs';

const FIRST_LINE = /^\s*\{\s*"kind":\s*"luckywin-review"/;
const HEAD_BYTES = 64;

/** False too for a file that is missing or cannot be read. It loads nothing else, since every `--out` asks. */
export function holdsReview(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const head = Buffer.alloc(HEAD_BYTES);
    const descriptor = openSync(path, 'r');
    readSync(descriptor, head);
    closeSync(descriptor);
    return FIRST_LINE.test(head.toString());
  } catch {
    return false;
  }
}
