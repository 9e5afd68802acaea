import { printableLine } from '../report/printable.ts';
import { createStyle, type Style } from '../report/style.ts';

let readerLeft = false;

/** A reader such as `head` may leave early. That is no error, and what is printed afterwards is dropped. */
export function hasReaderLeft(): boolean {
  return readerLeft;
}

/** Resolves once the text is handed over, so that a slow reader holds the run back and memory stays flat. */
export function print(text: string): Promise<void> {
  if (readerLeft || text === '') return Promise.resolve();
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      readerLeft = error?.code === 'EPIPE';
      if (error && !readerLeft) reject(error);
      else resolve();
    });
  });
}

/** Messages quote file names and rows, so they are as untrusted as traces. */
export function warn(message: string): void {
  process.stderr.write(`${printableLine(message)}\n`);
}

export function stdoutStyle(): Style {
  const { stdout } = process;
  return stdout.isTTY ? createStyle({ colour: stdout.hasColors(), columns: stdout.columns }) : createStyle();
}
