import type { HealthReport } from '@checkrein/sdk/wire';

type Sample = HealthReport['samples'][number];

/** Without a sample, it starts or ends a gap. */
export interface Point {
  time: number;
  sample?: Sample;
}

/** The samples since a time. Where one is missing, empty points keep the line from bridging the gap. */
export function pointsSince(from: number, samples: Sample[], sampleMs: number): Point[] {
  const points: Point[] = [];
  for (const sample of samples) {
    const time = Date.parse(sample.at);
    if (time < from) continue;
    const last = points.at(-1)?.time ?? time;
    if (time - last > 1.5 * sampleMs) points.push({ time: last + sampleMs / 2 }, { time: time - sampleMs / 2 });
    points.push({ time, sample });
  }
  return points;
}

const stateOf = ({ sample }: Point) => sample && `${sample.score} ${sample.faults}`;

/** The first point of each stretch in which the score and the faults stay the same, with the stretch's peak memory. */
export function stretchesOf(points: Point[]): (Point & { peak: number })[] {
  const stretches: (Point & { peak: number })[] = [];
  for (const point of points) {
    const last = stretches.at(-1);
    const peak = point.sample?.memory_mb ?? 0;
    if (last && stateOf(last) === stateOf(point)) last.peak = Math.max(last.peak, peak);
    else stretches.push({ ...point, peak });
  }
  return stretches;
}
