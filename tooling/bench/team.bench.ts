import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checkrein } from '@checkrein/sdk';
import { CLI } from '../e2e/harness/machine.ts';
import { startListening } from '../e2e/harness/process.ts';
import { callDaemon, eventually, startFront, TEAM_KEY, TEAM_POLICY } from '../e2e/harness/team.ts';
import { type Benchmark, duration, median, type Row } from './benchmark.ts';

const CALLS = 1500;
const GAP_MS = 2;

export default {
  title: "A connected laptop, from the daemon's socket",
  async run(machine) {
    const server = await startListening(
      [CLI, 'serve', '--port', '0'],
      {
        ...machine.env,
        CHECKREIN_ADMIN_KEY: TEAM_KEY,
      },
      'ignore',
    );
    const front = await startFront(() => [server.url]);
    const lead = new Checkrein({ url: server.url, key: TEAM_KEY, env: {} });
    let serial = 0;

    async function time(command: string, expected: string): Promise<number> {
      const started = performance.now();
      const reply = await callDaemon(machine, command, { session_id: `session-${serial >> 5}` });
      assert.equal(reply?.answer, expected, reply?.text);
      return performance.now() - started;
    }

    async function approved(): Promise<number> {
      const passed = time(`deploy ${++serial}`, 'pass');
      const { action_id } = await eventually('an ask', async () => (await lead.approvals.pending()).actions[0]);
      const started = performance.now();
      await lead.approvals.answer(action_id, { decision: 'allow' });
      await passed;
      return performance.now() - started;
    }

    async function row(Server: string, ask?: () => Promise<number>): Promise<Row> {
      const asked = ask ? duration(await ask()) : '';
      const times: number[] = [];
      for (let call = 0; call < CALLS; call++, await sleep(GAP_MS))
        times.push(await time(`ls src/${++serial}`, 'pass'));
      const { residentBytes } = JSON.parse((await machine.cli('daemon', 'status', '--json')).stdout);
      const Memory = `${Math.round(residentBytes / 2 ** 20)} MB`;
      return { Server, 'Everyday call': duration(median(times)), "Team's ask, answer to reply": asked, Memory };
    }

    try {
      await machine.cli('daemon', 'start');
      await row('warming up');
      const rows = [await row('none: not connected')];
      await lead.policy.push({ text: TEAM_POLICY });
      const { code } = await lead.devices.invite({ owner: 'dev@example.com' });
      await machine.cli('connect', front.url, '--invite', code, '--yes');
      rows.push(await row('answers', approved));
      for (const mode of ['hanging', 'down'] as const) {
        front.become(mode);
        rows.push(await row(mode, () => time(`deploy ${++serial}`, 'deny')));
      }
      return rows;
    } finally {
      front.close();
      server.child.kill();
    }
  },
} satisfies Benchmark;
