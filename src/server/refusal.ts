import { RowError } from '../formats/entry.ts';

export type RefusalStatus = 400 | 401 | 403 | 404 | 405 | 413 | 500 | 503;

/** A request that gets no answer but `{ error, field? }`. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: RefusalStatus;
  readonly field: string | undefined;

  constructor(status: RefusalStatus, message: string, field?: string) {
    super(message);
    this.status = status;
    this.field = field;
  }
}

/** A reader's message opens with the name of the field at fault, in quotes. */
const NAMED_FIELD = /^(?:the row has no )?"([^"]+)"/;

/** Reads the part of a body that stands at `path`, and turns a reader's complaint into a 400. */
export function readingAt<Value>(path: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof RowError ? badField(path, error.message) : error;
  }
}

export function badField(path: string, cause: string): Refusal {
  const field = joinPath(path, NAMED_FIELD.exec(cause)?.[1] ?? '');
  // Advice about the command's flags is of no use over HTTP.
  const message = cause
    .replace(/\. Name the work with --map.*/, '')
    .replace(/Say which with --map.*/, 'Give "gold" too, or null');
  return new Refusal(400, path ? `${path}: ${message}` : message, field || undefined);
}

export function joinPath(...parts: (string | number)[]): string {
  return parts.filter((part) => part !== '').join('.');
}
