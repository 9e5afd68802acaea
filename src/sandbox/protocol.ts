// What passes between the program and the sandbox's process: one line of JSON each way for each job.
import { z } from 'zod';
import { STOP_REASONS } from '../core/code.ts';

export interface Program {
  /** Imports and helpers from elsewhere in the trace. Only their definitions are run, and their errors are ignored. */
  support: string[];
  code: string;
}

export interface Jobs {
  tests: Program & { setup: string; cases: string[]; entry: string | null; question: string };
  claims: Program & { claims: { call: string; value: string }[] };
  /** Python only. The blocks share their variables, as a notebook's cells do. */
  blocks: { blocks: string[] };
}

const stop = z.object({ reason: z.enum(STOP_REASONS), message: z.string() });

/** The code under test could have written the reply, so its shape is not taken on trust. */
export const REPLIES = {
  tests: z.object({
    /** The first failure ends the run. It has no `test` when the answer itself did not load. */
    failure: z.object({ message: z.string(), test: z.string().nullable() }).nullable(),
    /** The calls that the tests made to the answer's functions, as the language prints them. */
    calls: z.array(z.object({ name: z.string(), args: z.array(z.string()), result: z.string() })),
    /** A function returned an object that is equal to everything. */
    rigged: z.string().nullable(),
  }),
  claims: z.object({ claims: z.array(z.object({ holds: z.boolean().nullable(), actual: z.string() })) }),
  blocks: z.object({
    /** One for each block up to the one that was stopped. `value` is that of a last expression. */
    blocks: z.array(z.object({ printed: z.string(), value: z.string(), error: z.string().nullable() })),
    stopped: stop.nullable(),
  }),
};

export const STOPPED = z.object({ stop });

export type Reply<Kind extends keyof Jobs> = z.infer<(typeof REPLIES)[Kind]>;
