import { expect, it } from 'vitest';
import { pointsSince, stretchesOf } from './samples.ts';

const MINUTE = 60_000;
const at = (minute: number, score = 100, memory_mb = 90) => ({
  at: new Date(minute * MINUTE).toISOString(),
  ...{ score, memory_mb, faults: [] },
});

it('breaks the line where even one sample is missing, and nowhere else', () => {
  const points = pointsSince(MINUTE, [at(0), at(3), at(6.4), at(12.4), at(13, 70, 95), at(16, 70, 120)], 3 * MINUTE);
  expect(points.map(({ sample }) => sample?.score)).toEqual([100, 100, undefined, undefined, 100, 70, 70]);
  expect(stretchesOf(points).map(({ sample, peak }) => [sample?.score, peak])).toEqual([
    [100, 90],
    [undefined, 0],
    [100, 90],
    [70, 120],
  ]);
});
