import type { IncomingMessage } from 'node:http';
import { parseJson } from '../formats/parse-json.ts';
import { Refusal, readingAt } from './refusal.ts';

export interface Limits {
  maxBodyBytes: number;
  /** The requests that may be in hand at once, running or waiting. */
  maxQueue: number;
}

/** The bodies in hand may add up to this many of the largest, which bounds the memory. */
const BODIES_HELD = 8;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Takes requests in while there is room for them. */
export class Intake {
  readonly #limits: Limits;
  #requests = 0;
  #bytes = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get queued(): number {
    return this.#requests;
  }

  /** The request holds its place until `answer` settles. */
  async take<Reply>(incoming: IncomingMessage, answer: (body: unknown) => Promise<Reply>): Promise<Reply> {
    const { maxBodyBytes, maxQueue } = this.#limits;
    const tooLarge = () => new Refusal(413, `the body is larger than ${maxBodyBytes} bytes; see --max-body`);
    if (Number(incoming.headers['content-length']) > maxBodyBytes) throw tooLarge();
    if (this.#requests >= maxQueue) throw new Refusal(503, `the queue is full at ${maxQueue}; see --max-queue`);
    this.#requests++;
    let size = 0;
    try {
      const bytes = await readBody(incoming, (length) => {
        size += length;
        this.#bytes += length;
        if (size > maxBodyBytes) return tooLarge();
        return this.#bytes > BODIES_HELD * maxBodyBytes ? new Refusal(503, 'the queue is full of large bodies') : null;
      });
      return await answer(readingAt('', () => parseJson(decode(bytes))));
    } finally {
      this.#requests--;
      this.#bytes -= size;
    }
  }
}

/** Leaving a `for await` early would destroy the socket, and the refusal with it. */
function readBody(incoming: IncomingMessage, refusalAfter: (length: number) => Refusal | null): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const pieces: Buffer[] = [];
    const keep = (piece: Buffer) => {
      pieces.push(piece);
      const refusal = refusalAfter(piece.length);
      if (!refusal) return;
      incoming.off('data', keep);
      pieces.length = 0;
      reject(refusal);
    };
    incoming.on('data', keep);
    incoming.on('end', () => resolve(Buffer.concat(pieces.splice(0))));
    incoming.on('error', () => reject(new Refusal(400, 'the body was cut off')));
  });
}

function decode(bytes: Buffer): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new Refusal(400, 'the body is not UTF-8');
  }
}
