// Readers for the commands that take saved results as they are, and check traces.
import type { Input } from '../formats/inputs.ts';
import { readBatches } from '../formats/read.ts';
import { tracesIn } from '../run/check-inputs.ts';
import { openSaved } from '../run/read-saved.ts';
import { warn } from './output.ts';
import type { Reader } from './run.ts';

/** Takes any mix of the two, and warns where they may hold the same traces. */
export function savedOrTraces(sources: ReadonlyMap<string, Input>): Reader {
  const holders = new Map<string, string>();
  const warned = new Set<string>();
  const note = (file: string, { name }: Input) => {
    const holder = holders.get(file) ?? name;
    holders.set(file, holder);
    if (holder === name || warned.has(file) || file === '<stdin>') return;
    warned.add(file);
    warn(`warning: ${holder} and ${name} both hold traces from ${file}; any that they share are counted twice`);
  };
  return async function* ({ identity }, options) {
    const input = sources.get(identity);
    if (!input) return;
    const peeked = await openSaved(input, options.onBytes);
    if (!peeked.saved) {
      note(input.name, input);
      return yield* readBatches(peeked.input, options);
    }
    for await (const batch of peeked.saved) {
      for (const { result } of tracesIn(batch.saved)) if (result.source) note(result.source.file, input);
      yield batch;
    }
  };
}

/** A folder with both would count each trace twice. */
export function oneKindOfInput(path: string): Reader {
  let holdsSaved: boolean | undefined;
  return async function* (input, options) {
    const peeked = await openSaved(input, options.onBytes);
    for await (const batch of peeked.saved ? peeked.saved : readBatches(peeked.input, options)) {
      holdsSaved ??= 'saved' in batch;
      if (holdsSaved !== 'saved' in batch)
        throw new Error(`${path} holds both traces and saved results; name one kind`);
      yield batch;
    }
  };
}
