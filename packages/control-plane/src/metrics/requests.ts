import type { Metric } from './exposition.ts';

const BUCKET_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30, Number.POSITIVE_INFINITY];

interface RouteTally {
  method: string;
  route: string;
  byStatus: Map<number, number>;
  /** Each request counts in the first bucket that holds it. */
  buckets: number[];
  seconds: number;
}

/** The requests that this process has answered. `route` is a declared pattern, so callers cannot add label values. */
export class RequestTally {
  private readonly routes = new Map<string, RouteTally>();

  add(method: string, route: string, status: number, seconds: number): void {
    const key = `${method} ${route}`;
    let tally = this.routes.get(key);
    if (!tally) {
      tally = { method, route, byStatus: new Map(), buckets: BUCKET_SECONDS.map(() => 0), seconds: 0 };
      this.routes.set(key, tally);
    }
    tally.byStatus.set(status, (tally.byStatus.get(status) ?? 0) + 1);
    const bucket = BUCKET_SECONDS.findIndex((limit) => seconds <= limit);
    tally.buckets[bucket] = (tally.buckets[bucket] ?? 0) + 1;
    tally.seconds += seconds;
  }

  metrics(): Metric[] {
    const all = [...this.routes.values()];
    const counts = all.flatMap(({ method, route, byStatus }) =>
      [...byStatus].map(([status, value]) => ({ labels: { method, route, status }, value })),
    );
    const durations = all.flatMap(({ method, route, buckets, seconds }) => {
      let value = 0;
      const cumulative = BUCKET_SECONDS.map((limit, at) => {
        value += buckets[at] ?? 0;
        return { suffix: '_bucket', labels: { method, route, le: Number.isFinite(limit) ? limit : '+Inf' }, value };
      });
      const labels = { method, route };
      return [...cumulative, { suffix: '_sum', labels, value: seconds }, { suffix: '_count', labels, value }];
    });
    return [
      { name: 'checkrein_http_requests_total', type: 'counter', help: 'Requests answered.', samples: counts },
      {
        name: 'checkrein_http_request_duration_seconds',
        type: 'histogram',
        help: 'Time until the start of the reply.',
        samples: durations,
      },
    ];
  }
}
