import { expect, test } from 'vitest';
import { ClusteredRate, wilsonRate } from '../../src/stats/rate.ts';

function clustered(...problems: [count: number, total: number][]) {
  const rate = new ClusteredRate();
  for (const problem of problems) rate.addProblem(...problem);
  return rate.rate();
}

const interval = (low: number, high: number) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('gives the Wilson interval of %i in %i', (count, total, low, high) => {
  expect(wilsonRate(count, total)).toMatchObject(interval(low, high));
});

test('a rate with nothing to count is null', () => {
  expect(clustered([0, 0])).toEqual({ count: 0, total: 0, value: null, low: null, high: null });
});

test('problems with one trace each are independent', () => {
  expect(clustered([1, 1], [0, 1], [1, 1])).toEqual(wilsonRate(2, 3));
});

test('problems that are all alike never narrow the interval', () => {
  expect(clustered([3, 4], [3, 4])).toEqual(wilsonRate(6, 8));
});

test('uneven problems widen the interval by the design effect', () => {
  // The residuals 2, 1, -1, -2 give a variance of (4/3) * 10/256, against 0.25/15 for independent traces.
  const { low, high } = wilsonRate(8, 16, 3.125);
  expect(clustered([4, 4], [3, 4], [1, 4], [0, 4])).toMatchObject(interval(Number(low), Number(high)));
});

test('samples count as one where nothing shows that they are independent', () => {
  expect(clustered([50, 50], [50, 50]).low).toBeCloseTo(Number(wilsonRate(2, 2).low), 10);
  expect(clustered([50, 100]).low).toBeCloseTo(Number(wilsonRate(0.5, 1).low), 10);
});
