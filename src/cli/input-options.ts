import { type Command, InvalidArgumentError } from 'commander';
import { type FieldMap, MAPPABLE_FIELDS } from '../formats/field-map.ts';
import type { ReadOptions } from '../formats/read.ts';

/** The flags that say how inputs are read. */
export interface InputFlags {
  map?: FieldMap;
}

export function addInputOptions(command: Command): Command {
  return command.option(
    '--map <ours=theirs>',
    'read a field from another name, as in gold=answer (repeatable)',
    parseFieldMap,
  );
}

/** Fails on a bad flag before any trace is read. Call it once for a run. */
export async function readOptionsFrom({ map }: InputFlags): Promise<ReadOptions> {
  return { map };
}

function parseFieldMap(value: string, previous: FieldMap = {}): FieldMap {
  const map = { ...previous };
  for (const pair of value.split(/,(?=\s*\w+=)/)) {
    const [, name, theirs] = /^\s*(\w+)=(.+)$/.exec(pair) ?? [];
    const ours = MAPPABLE_FIELDS.find((field) => field === name);
    if (!ours || !theirs) {
      throw new InvalidArgumentError(`Write OURS=THEIRS, where OURS is one of ${MAPPABLE_FIELDS.join(', ')}.`);
    }
    map[ours] = theirs;
  }
  return map;
}
