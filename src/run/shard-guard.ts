import { fingerprint } from '../core/hash.ts';
import type { Result } from '../core/result.ts';
import { describeChecker } from '../stats/checker-name.ts';
import { IntTable } from '../stats/int-table.ts';
import { KeyIndex } from '../stats/key-index.ts';

/** Remembers which shard first held each key. */
class FirstHolders {
  #keys = new KeyIndex();
  #holders = new IntTable(['shard']);

  holderOf(key: string, shard: number): number {
    const known = this.#keys.size;
    const row = this.#keys.numberOf(key);
    if (row > known) this.#holders.set(row, 'shard', shard);
    return this.#holders.get(row, 'shard');
  }
}

/** Watches results from several files for what would make their summary differ from that of a single run. */
export class ShardGuard {
  /** Traces that an earlier file also holds, though read from another place. Two samples can be alike by chance. */
  lookalikes = 0;
  firstLookalike = '';
  #shards: string[] = [];
  #checker: string | undefined;
  #byPlace = new FirstHolders();
  #byId = new FirstHolders();

  constructor(private readonly allowsDuplicates: boolean) {}

  /** Takes the files one after another. Throws on another checker, and on a trace that was merged already. */
  inspect(result: Result, file: string): void {
    if (this.#shards.at(-1) !== file) this.#shards.push(file);
    const checker = describeChecker(result.checker);
    this.#checker ??= checker;
    if (checker !== this.#checker) {
      throw new Error(
        `${file} holds results from ${checker}, and ${this.#shards[0]} from ${this.#checker}; ` +
          'check them again with one checker',
      );
    }
    if (!this.allowsDuplicates) this.#seekDuplicate(result, file);
  }

  #seekDuplicate({ id, problem_id, model, trace_hash, source }: Result, file: string): void {
    const shard = this.#shards.length - 1;
    const trace = fingerprint(id ?? '', problem_id ?? '', model ?? '', trace_hash);
    const place = `row ${source?.row} of ${source?.file}`;
    const holder = this.#byPlace.holderOf(fingerprint(trace, place), shard);
    if (holder !== shard) {
      throw new Error(`${this.#shards[holder]} and ${file} both hold ${place}; --allow-duplicates counts it twice`);
    }
    const namesake = id === null ? shard : this.#byId.holderOf(trace, shard);
    if (namesake !== shard && this.lookalikes++ === 0) {
      this.firstLookalike = `"${id}" in ${this.#shards[namesake]} and ${file}`;
    }
  }
}
