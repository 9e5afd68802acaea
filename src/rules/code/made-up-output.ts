import type { BlockRun } from '../../core/code.ts';
import type { Span } from '../../core/span.ts';
import type { Report } from '../rule.ts';

const MAX_SHOWN = 200;

function shortened(output: string): string {
  const line = output.trim().replace(/\s+/g, ' ');
  return line.length > MAX_SHOWN ? `${line.slice(0, MAX_SHOWN)}…` : line;
}

export function madeUpOutput(text: string, span: Span, { printed, value, error }: BlockRun): Report {
  const found = shortened(text.slice(span.start, span.end));
  const expected = shortened(error ?? `${printed}\n${value}`);
  const message = `run again, the code ${error ? 'raises' : 'gives'} ${expected}, but the output block says ${found}`;
  return { severity: 'error', message, span, found, expected };
}
