import { expect, test } from 'vitest';
import { check, checkStream, summarize, vote } from '../src/index.ts';
import { LUCKY, SOUND } from './support/program.ts';

test('the built package exports these functions, and no more', async () => {
  expect(Object.keys(await import('../dist/index.js')).sort()).toEqual([
    'check',
    'checkStream',
    'reward',
    'summarize',
    'vote',
  ]);
});

test('check takes a plain row, and throws on a bad row or option', () => {
  expect(check(LUCKY)).toMatchObject({ outcome: 'lucky-win', first_error: 1, source: null });
  expect(() => check({ steps: 1 })).toThrow('"steps" must be a list of strings');
  expect(() => check(SOUND, { disable: ['no-such-rule'] })).toThrow('no-such-rule');
});

test('a label changes nothing but meta', () => {
  const labels = { label: { correct: false, first_error: 0 }, expect: { verdict: 'fail' } };
  expect(check({ ...SOUND, ...labels })).toEqual({ ...check(SOUND), meta: labels });
});

test('summarize and vote take a stream or a list', async () => {
  const rows = [{ id: 'p', traces: [SOUND, LUCKY] }];
  expect((await summarize(checkStream(rows))).faithful_among_wins.value).toBe(0.5);
  expect(summarize([check(SOUND), check(LUCKY)]).faithful_among_wins.value).toBe(0.5);
  expect((await vote(checkStream(rows))).votes).toMatchObject([
    { majority: { votes: 2 }, faithful_majority: { votes: 1 } },
  ]);
});

test('a bad row in a stream throws, unless onSkip takes it', async () => {
  async function* rows() {
    yield* [SOUND, null, LUCKY];
  }
  await expect(summarize(checkStream(rows()))).rejects.toThrow('row 2: a row must be an object');
  const skipped: number[] = [];
  const summary = await summarize(checkStream(rows(), { onSkip: ({ row }) => skipped.push(row) }));
  expect([summary.traces, skipped]).toEqual([2, [2]]);
});
