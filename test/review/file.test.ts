import { appendFileSync, copyFileSync, fsyncSync, readFileSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { type Judgement, standingByReviewer } from '../../src/review/judgement.ts';
import { readReview, rubricHash } from '../../src/review/read-review.ts';
import { ReviewFile } from '../../src/review/review-file.ts';
import { DEFAULT_RUBRIC } from '../../src/review/rubric.ts';
import { folderWith, ROOT } from '../support/program.ts';
import { YES } from '../support/review.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync), writeSync: vi.fn(fs.writeSync) };
});

const OTHER_RUBRIC = { ...DEFAULT_RUBRIC, first_wrong_step: false };

function judgement(id: string, fields: Partial<Judgement> = {}): Judgement {
  const about = { trace_hash: id, trace_id: null, queue: 'sample', rubric: rubricHash(DEFAULT_RUBRIC) } as const;
  const said = { answers: YES, faulty: false, first_wrong: null, note: 'é\n' };
  return { kind: 'judgement', id, reviewer: 'script', at: '', ...about, ...said, ...fields };
}

function begun(path = join(folderWith({}), 'a.review')): ReviewFile {
  const file = new ReviewFile(path, {});
  file.begin();
  return file;
}

const idsIn = (path: string) => readReview(path).entries.map(({ id }) => id);

test('a line is synced before it is confirmed, and a failure to sync is no confirmation', () => {
  const file = begun();
  vi.mocked(fsyncSync).mockImplementationOnce(() => {
    expect(idsIn(file.path)).toEqual(['a']);
    throw new Error('the disk is gone');
  });
  expect(() => file.append(judgement('a'))).toThrow(`cannot write ${file.path}: the disk is gone`);
});

test('a short write is an error', () => {
  const file = begun();
  vi.mocked(writeSync).mockReturnValueOnce(5);
  expect(() => file.append(judgement('a'))).toThrow('the disk is full');
});

test('cut anywhere, the file keeps its whole lines, takes new ones, and loses no byte', () => {
  const file = begun();
  file.append(judgement('a'));
  const firstEnd = readFileSync(file.path).length - 1;
  file.append(judgement('b'));
  const whole = readFileSync(file.path);
  for (const cut of [0, 5, 100, firstEnd - 1, firstEnd, firstEnd + 9, whole.lastIndexOf('é') + 1]) {
    writeFileSync(file.path, whole.subarray(0, cut));
    begun(file.path).append(judgement('c'));
    expect(idsIn(file.path)).toEqual(cut >= firstEnd ? ['a', 'c'] : ['c']);
    expect(readFileSync(file.path).subarray(0, cut)).toEqual(whole.subarray(0, cut));
  }
  expect(file.read().tornRows).toEqual([3]);
});

test('a review that was removed is not begun again without its header', () => {
  const file = begun();
  rmSync(file.path);
  expect(() => file.append(judgement('a'))).toThrow('no such file');
});

test('of two that begin a file at once with different seeds, the second is refused', () => {
  const path = join(folderWith({}), 'a.review');
  const [first, second] = [new ReviewFile(path, { seed: 1 }), new ReviewFile(path, { seed: 2 })];
  first.begin();
  expect(() => second.begin()).toThrow('was begun with seed 1');
  expect(new ReviewFile(path, {}).header.seed).toBe(1);
  expect(() => new ReviewFile(path, { rubric: OTHER_RUBRIC })).toThrow('another rubric');
});

test('joined files are one review, unless their rubrics differ', () => {
  const [a, b] = [begun(), begun()];
  a.append(judgement('a'));
  b.append(judgement('b'));
  appendFileSync(a.path, readFileSync(b.path));
  expect(idsIn(a.path)).toEqual(['a', 'b']);
  appendFileSync(a.path, JSON.stringify(judgement('c', { rubric: rubricHash(OTHER_RUBRIC) })));
  expect(() => a.read()).toThrow('row 5: it answers another rubric');
});

test.each([
  ['my notes\n', 'row 1: it is not a review'],
  ['{"steps": []}\n', 'row 1: it is not a review'],
  ['{"kind":"luckywin-review","version":2}\n', 'later release'],
])('a file that holds %j is refused', (text, cause) => {
  expect(() => begun(join(folderWith({ x: text }), 'x'))).toThrow(cause);
});

test('an undo brings back the judgement before it', () => {
  const skip = judgement('skip', { trace_hash: 't', answers: null });
  const undo = { kind: 'undo', id: 'u', reviewer: 'script', at: '', undoes: 'later' } as const;
  const entries = [skip, judgement('later', { trace_hash: 't' })];
  expect(standingByReviewer(entries).get('script')?.get('t')?.id).toBe('later');
  expect(
    standingByReviewer([...entries, undo])
      .get('script')
      ?.get('t'),
  ).toBe(skip);
});

test('a review of version 1 can still be continued with the default rubric', () => {
  const path = join(folderWith({}), 'a.review');
  copyFileSync(join(ROOT, 'examples/classroom.review'), path);
  expect(begun(path).append(judgement('a')).entries).toHaveLength(11);
});
