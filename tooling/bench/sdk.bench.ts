import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { approverOn } from '../e2e/harness/governed.ts';
import { CLI } from '../e2e/harness/machine.ts';
import { type Benchmark, duration, type Row, race, ratio } from './benchmark.ts';

const BUILT_SDK = new URL('../../packages/sdk/dist/index.js', import.meta.url);
const CALLS = 101;
const SPAWNS = 21;

/** The median of what `timed` measures, after as many calls again to warm up. */
async function median(timed: (round: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < 2 * CALLS; round++) times.push(await timed(round));
  return times.slice(CALLS).sort((a, b) => a - b)[CALLS >> 1] ?? Number.NaN;
}

const timeOf = (call: (round: number) => Promise<unknown>) =>
  median(async (round) => {
    const started = performance.now();
    await call(round);
    return performance.now() - started;
  });

const row = (what: string, ours: number, baseline: string, base: number): Row => ({
  Measured: what,
  Checkrein: duration(ours),
  Baseline: `${baseline}: ${duration(base)}`,
  Ratio: ratio(ours, base),
});

export default {
  title: 'The SDK and the runner',
  async run(machine) {
    const { Checkrein, createGuard }: typeof import('@checkrein/sdk') = await import(BUILT_SDK.href);
    const { home, project: cwd, env } = machine;
    const client = new Checkrein({ home, env });
    const roundTrip = await timeOf(() => client.overview.health());
    const approver = approverOn(machine);
    const guard = createGuard({ cwd });
    const listing = (round: number) => ({ kind: 'shell', command: `ls src | head -${round}` }) as const;
    const large = (round: number) =>
      ({ kind: 'tool', name: 'save', arguments: `${round} word`.repeat(10_000) }) as const;

    const calls = {
      'runGoverned in process': await timeOf((round) => guard.runGoverned(listing(round), () => {})),
      'runGoverned through the daemon': await timeOf((round) => client.runGoverned(listing(round), () => {}, { cwd })),
      'The same with 80 kB of arguments': await timeOf((round) => client.runGoverned(large(round), () => {}, { cwd })),
      'From sending an approval to the effect': await median((round) => {
        let sent = 0;
        const approve = (id: string) => {
          sent = performance.now();
          return approver.approvals.answer(id, { decision: 'allow' });
        };
        return client.runGoverned({ kind: 'sql', statement: `drop table t${round}` }, () => performance.now() - sent, {
          cwd,
          onPending: ({ actionId }) => void setTimeout(approve, 5, actionId),
        });
      }),
    };

    machine.write('~/empty.mjs', '');
    machine.write('~/import.mjs', `import ${JSON.stringify(fileURLToPath(BUILT_SDK))};`);
    const node =
      (...args: string[]) =>
      () =>
        execFileSync(process.execPath, args, { cwd, env });
    const { empty, imported, runner } = race(SPAWNS, {
      empty: node(machine.path('~/empty.mjs')),
      imported: node(machine.path('~/import.mjs')),
      runner: node(CLI, 'run', '--', 'true'),
    });
    return [
      ...Object.entries(calls).map(([what, ms]) => row(what, ms, 'one health request', roundTrip)),
      row('A script that imports the SDK', imported, 'an empty one', empty),
      row('checkrein run -- true', runner, 'an empty script', empty),
    ];
  },
} satisfies Benchmark;
