import { type ChildProcess, spawn } from 'node:child_process';
import type { Stop } from '../core/code.ts';
import type { Command } from './command.ts';
import { OUTPUT_CHARACTERS, PROCESS_MB, START_SECONDS } from './limits.ts';
import { watchMemory } from './memory-watch.ts';

/** The child ends a late job itself, which saves a restart. It gets this long to do so, and to set the job up. */
const GRACE_SECONDS = 10;

/** JSON writes a character in at most twelve. */
const MAX_REPLY = 16 * OUTPUT_CHARACTERS;

/** One sandbox process, watched from outside: it is killed when it is late, too large or too talkative. */
export class SandboxProcess {
  /** Why the process is gone. */
  ended: Stop | null = null;
  readonly #child: ChildProcess;
  readonly #closed: Promise<void>;
  #pid: number;
  #received = '';
  #errors = '';
  #settle: (line: string | Stop) => void = () => {};

  private constructor({ file, args }: Command) {
    this.#child = spawn(file, args, { env: {}, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] });
    const { stdin, stdout, stderr, stdio, pid = 0 } = this.#child;
    this.#pid = pid;
    // Bubblewrap says here which process is Node.
    stdio[3]?.on('data', (info) => {
      this.#pid = Number(/"child-pid":\s*(\d+)/.exec(String(info))?.[1] ?? this.#pid);
    });
    stdin?.on('error', () => {});
    stdout?.setEncoding('utf8').on('data', (chunk: string) => this.#receive(chunk));
    stderr?.setEncoding('utf8').on('data', (chunk: string) => {
      this.#errors = (this.#errors + chunk).slice(0, 4000);
    });
    this.#child.on('error', ({ message }) => this.#end({ reason: 'crashed', message }));
    this.#closed = new Promise((resolve) => this.#child.on('close', () => resolve(this.#end(this.#whyClosed()))));
  }

  static async start(command: Command): Promise<SandboxProcess> {
    const started = new SandboxProcess(command);
    const first = await started.#nextLine(START_SECONDS, `it took more than ${START_SECONDS} s`);
    if (first === 'ready') return started;
    await started.close();
    throw new Error(`the sandbox did not start: ${typeof first === 'string' ? first : first.message}`);
  }

  ask(line: string, seconds: number): Promise<string | Stop> {
    this.#child.stdin?.write(`${line}\n`);
    return this.#nextLine(seconds + GRACE_SECONDS, `the code ran for more than ${seconds} s`);
  }

  close(): Promise<void> {
    this.#end({ reason: 'crashed', message: 'the sandbox was closed' });
    return this.#closed;
  }

  async #nextLine(seconds: number, message: string): Promise<string | Stop> {
    const timer = setTimeout(() => this.#end({ reason: 'time-limit', message }), seconds * 1000);
    const unwatch = watchMemory(this.#pid, PROCESS_MB, () =>
      this.#end({ reason: 'memory-limit', message: `the sandbox grew past ${PROCESS_MB} MB` }),
    );
    const line = await new Promise<string | Stop>((resolve) => {
      this.#settle = resolve;
    });
    clearTimeout(timer);
    unwatch();
    return line;
  }

  #receive(chunk: string): void {
    this.#received += chunk;
    if (this.#received.length > MAX_REPLY) {
      this.#end({ reason: 'output-limit', message: 'the code gave too much output' });
    } else if (chunk.endsWith('\n')) {
      this.#settle(this.#received.trimEnd());
      this.#received = '';
    }
  }

  #whyClosed(): Stop {
    if (/out of memory/i.test(this.#errors)) return { reason: 'memory-limit', message: 'the code ran out of memory' };
    const cause = /^.{0,40}(?:Error|bwrap|node):.*/m.exec(this.#errors)?.[0].slice(0, 300);
    return { reason: 'crashed', message: cause ?? 'the process ended' };
  }

  #end(why: Stop): void {
    this.ended ??= why;
    this.#child.kill('SIGKILL');
    this.#settle(this.ended);
  }
}
