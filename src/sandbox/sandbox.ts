import type { Language, Stop } from '../core/code.ts';
import { findBubblewrap, sandboxCommand } from './command.ts';
import { OUTPUT_CHARACTERS } from './limits.ts';
import { SandboxProcess } from './process.ts';
import { type Jobs, REPLIES, type Reply, STOPPED } from './protocol.ts';

export type Ran<Kind extends keyof Jobs> = Reply<Kind> | { stop: Stop };

/** Runs jobs one at a time. A language's process starts with its first job, and again only if it had to be killed. */
export class Sandbox {
  readonly bubblewrap = findBubblewrap();
  readonly #processes = new Map<Language, SandboxProcess>();
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /** `folder` holds the built child, and `seconds` is each job's time. */
  constructor(
    private readonly folder: string,
    readonly seconds: number,
  ) {}

  /** Rejects only when the sandbox itself cannot start. */
  run<Kind extends keyof Jobs>(language: Language, kind: Kind, job: Jobs[Kind]): Promise<Ran<Kind>> {
    const done = this.#queue.then(async () => {
      const request = JSON.stringify({ ...job, kind, maxOutput: OUTPUT_CHARACTERS });
      const line = await (await this.#processFor(language)).ask(request, this.seconds);
      return typeof line === 'string' ? parseReply(kind, line) : { stop: line };
    });
    this.#queue = done;
    return done;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    // A process that is still starting is not listed yet.
    await this.#queue.catch(() => {});
    await Promise.all([...this.#processes.values()].map((process) => process.close()));
  }

  async #processFor(language: Language): Promise<SandboxProcess> {
    if (this.#isClosed) throw new Error('the sandbox is closed');
    const running = this.#processes.get(language);
    if (running && !running.ended) return running;
    const started = await SandboxProcess.start(sandboxCommand(language, this.folder, this.seconds, this.bubblewrap));
    this.#processes.set(language, started);
    return started;
  }
}

function parseReply<Kind extends keyof Jobs>(kind: Kind, line: string): Ran<Kind> {
  try {
    return STOPPED.or(REPLIES[kind]).parse(JSON.parse(line)) as Ran<Kind>;
  } catch {
    return { stop: { reason: 'crashed', message: 'the run gave no report that could be read' } };
  }
}
