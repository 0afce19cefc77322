import { once } from 'node:events';
import { Checkrein } from '@checkrein/sdk';
import { ownCluster } from '../../packages/control-plane/test/postgres-cluster.ts';
import { CLI } from '../e2e/harness/machine.ts';
import { startListening } from '../e2e/harness/process.ts';
import { type Benchmark, duration, median, type Row } from './benchmark.ts';
import { ADMIN_KEY } from './server.ts';

const ROUNDS = 101;

async function timed(Step: string, step: (round: number) => Promise<unknown>, rounds = ROUNDS): Promise<Row> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const started = performance.now();
    await step(round);
    times.push(performance.now() - started);
  }
  return { Step, Median: duration(median(times)), Slowest: duration(Math.max(...times)) };
}

export default {
  title: 'Instances of the team server on one Postgres, without fsync',
  async run(machine) {
    const postgres = await ownCluster();
    const env = { ...machine.env, CHECKREIN_ADMIN_KEY: ADMIN_KEY, CHECKREIN_DATABASE_URL: postgres.url };
    const started: Awaited<ReturnType<typeof startListening>>[] = [];
    async function start() {
      const server = await startListening([CLI, 'serve', '--port', '0'], env);
      started.push(server);
      return server.url;
    }
    const headers = { 'x-api-key': ADMIN_KEY };
    const send = async (url: string, body?: object) =>
      (await fetch(url, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) })).text();
    const call = (url: string, round: number) =>
      send(`${url}/api/guard`, {
        action_type: 'other',
        session_id: `session-${round % 10}`,
        act: { kind: 'shell', command: `ls ${round}` },
      });
    try {
      const first = await start();
      const rows = [await timed('A call in a session, one instance', (round) => call(first, round))];
      const second = await start();
      rows.push(await timed('A call in a session, two instances', (round) => call(first, ROUNDS + round)));
      const events = new Checkrein({ url: second, key: ADMIN_KEY, env: {} }).events.follow();
      await events.next();
      const halt = async () => {
        const sent = send(`${first}/api/controls/halt`, { agent: 'one' });
        while ((await events.next()).value?.name !== 'controls.updated');
        await sent;
      };
      rows.push(await timed("From a halt on one to the other's stream", halt));
      await events.return(undefined);
      rows.push(await timed('A scrape of /metrics', () => send(`${second}/metrics`)));
      const failOver = async () => {
        started[0]?.child.kill('SIGKILL');
        while (!(await send(`${second}/metrics`)).includes('checkrein_leader 1'));
      };
      return [...rows, await timed('From killing the leader to the next', failOver, 1)];
    } finally {
      for (const { child } of started) if (child.kill()) await once(child, 'exit');
      postgres.remove();
    }
  },
} satisfies Benchmark;
