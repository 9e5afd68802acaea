import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { FileError } from '../../formats/entry.ts';
import type { Input } from '../../formats/inputs.ts';
import { ByteStream } from '../../formats/storage/byte-stream.ts';
import { unpacked } from '../../formats/storage/open.ts';
import { readProbeRun } from '../../probes/read-run.ts';
import { readAuditFigures } from '../../report/page/audit-file.ts';
import type { Probe, ReportData } from '../../report/page/data.ts';
import { figureFileIn } from '../../report/page/figure-file.ts';

export interface SortedInputs extends Pick<ReportData, 'audits' | 'probes'> {
  /** The inputs that hold traces or saved results, by identity. Read these, since a pipe cannot be opened twice. */
  traces: Map<string, Input>;
}

/** Tells a report's inputs apart by their keys, and reads those that hold figures already. */
export async function sortInputs(inputs: readonly Input[]): Promise<SortedInputs> {
  const sorted: SortedInputs = { traces: new Map(), audits: [], probes: [] };
  for (const input of inputs) {
    try {
      await sortInput(input, sorted);
    } catch (error) {
      throw error instanceof FileError ? new Error(`${input.name}: ${error.message}`, { cause: error }) : error;
    }
  }
  return sorted;
}

async function sortInput(input: Input, sorted: SortedInputs): Promise<void> {
  const stored = new ByteStream(chunksOf(input));
  const bytes = await unpacked(stored);
  const kind = await figureFileIn(bytes);
  if (kind === 'audit') {
    sorted.audits.push({ name: input.name, audit: readAuditFigures(await text(bytes.chunks())) });
  } else if (kind === 'probe') {
    sorted.probes.push(readProbe(await text(bytes.chunks()), input.name));
  } else if (input.path === undefined) {
    sorted.traces.set(input.identity, { ...input, open: () => Readable.from(bytes.chunks()) });
  } else {
    await bytes.close();
    await stored.close();
    sorted.traces.set(input.identity, input);
  }
}

function readProbe(json: string, name: string): Probe {
  const run = readProbeRun(json, name);
  if (!run) throw new FileError('it looks like a probe run, but is cut short or of no kind that this release knows');
  const { probe, model, methods, notes, axes, curves, figures, finding, hints } = run;
  const counts = { traces: run.probed.length, unprobed: run.not_probed.length };
  return { name, probe, model, methods, notes, axes, curves, figures, finding, hints, ...counts };
}

async function* chunksOf(input: Input): AsyncGenerator<Buffer> {
  yield* input.open();
}
