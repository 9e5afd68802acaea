import { fingerprint } from '../core/hash.ts';
import { IntTable } from './int-table.ts';
import { KeyIndex } from './key-index.ts';

const PAGE_UNITS = 1 << 16;

/**
 * Keeps each distinct text once, outside the heap, under a number: 1, 2, 3…, and 0 for null. It holds a copy, where
 * the string for an answer would keep alive the whole trace from which it was cut.
 */
export class TextStore {
  #index = new KeyIndex();
  #places = new IntTable(['page', 'start', 'end']);
  #pages: Uint16Array[] = [];
  #used = 0;

  get size(): number {
    return this.#index.size;
  }

  numberOf(text: string | null): number {
    if (text === null) return 0;
    const known = this.size;
    const number = this.#index.numberOf(fingerprint(text));
    if (number > known) this.#keep(number, text);
    return number;
  }

  textOf(number: number): string | null {
    if (number === 0) return null;
    const page = this.#pages[this.#places.get(number, 'page')] as Uint16Array;
    const end = this.#places.get(number, 'end');
    let text = '';
    for (let at = this.#places.get(number, 'start'); at < end; at++) text += String.fromCharCode(page[at] as number);
    return text;
  }

  #keep(number: number, text: string): void {
    let page = this.#pages.at(-1);
    if (!page || this.#used + text.length > page.length) {
      page = new Uint16Array(Math.max(PAGE_UNITS, text.length));
      this.#pages.push(page);
      this.#used = 0;
    }
    this.#places.set(number, 'page', this.#pages.length - 1);
    this.#places.set(number, 'start', this.#used);
    for (let at = 0; at < text.length; at++) page[this.#used++] = text.charCodeAt(at);
    this.#places.set(number, 'end', this.#used);
  }
}
