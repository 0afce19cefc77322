// Two servers, one Postgres and some daemons, killed and restarted under load. The commands are only data.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checkrein } from '@checkrein/sdk';
import { askDaemon, daemonStatus, startDaemon, stateLayout } from '@checkrein/sdk/local';
import { ownCluster } from '../../../packages/control-plane/test/postgres-cluster.ts';
import { CLI, Machine } from './machine.ts';
import { startListening } from './process.ts';
import { asLead, callDaemon, eventually, startFront, TEAM_KEY, TEAM_POLICY } from './team.ts';

interface Plan {
  daemons: number;
  /** In each round a server, the database and a quarter of the daemons are killed. */
  rounds: number;
  /** Between two blows. */
  pauseMs: number;
  seed: number;
}

const LOST_REPLIES = 0.15;
/** Of all laptops together. */
const CALLS_PER_SECOND = 80;
const RETRY_MS = 1000;

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const tally = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);

const startDaemonOf = ({ home, env }: Machine) =>
  startDaemon(stateLayout(home), { script: CLI.replace(/main\.js$/, 'daemon.js'), env, timeoutMs: 60_000 });

async function isInStep({ home }: Machine): Promise<boolean> {
  const reply = await askDaemon(stateLayout(home), { words: ['team'], body: Buffer.alloc(0) }, 10_000);
  if (typeof reply === 'string') return false;
  const { problem, lastContactAt, unshipped } = JSON.parse(reply.stdout);
  return !problem && !!lastContactAt && unshipped === 0;
}

class Chaos {
  private readonly host = new Machine();
  private readonly laptops: Machine[];
  private readonly random: () => number;
  private readonly servers: Awaited<ReturnType<typeof startListening>>[] = [];
  private front?: Awaited<ReturnType<typeof startFront>>;
  private isLoaded = false;
  private serial = 0;
  private readonly acknowledged = new Set<string>();
  /** The requests for each command that the lead said yes to. */
  private readonly approved = new Map<string, Set<string>>();
  private readonly ran = new Map<string, number>();
  private readonly kills = { servers: 0, databases: 0, daemons: 0, replies: 0 };

  constructor(
    private readonly plan: Plan,
    private readonly cluster: Awaited<ReturnType<typeof ownCluster>>,
  ) {
    this.random = seeded(plan.seed);
    this.laptops = Array.from({ length: plan.daemons }, () => new Machine());
  }

  async run() {
    for (const at of [0, 1]) await this.startServer(at);
    const front = await startFront(() => this.servers.map(({ url }) => url));
    this.front = front;
    const lead = new Checkrein({ url: front.url, key: TEAM_KEY, env: {}, maxRetries: 0, timeoutMs: 10_000 });
    await lead.policy.push({ text: TEAM_POLICY });
    for (const laptop of this.laptops) {
      laptop.write('~/.checkrein/policy.yaml', 'approvals: { holdSeconds: 2 }');
      const { code } = await lead.devices.invite({ owner: 'dev@example.com' });
      const { status, stderr } = await laptop.cli('connect', front.url, '--invite', code, '--yes');
      assert.equal(status, 0, stderr);
    }

    const lossy = seeded(this.plan.seed + 1);
    front.losesReply = () => lossy() < LOST_REPLIES && ++this.kills.replies > 0;
    await this.underLoad(lead, () => this.strike());
    front.losesReply = () => false;
    await this.inStep();
    let haltMs: number[] = [];
    await this.underLoad(lead, async () => {
      await eventually('an approval to be used', async () => this.ran.size > 0);
      haltMs = await this.timeHalt(lead);
    });
    await this.inStep();
    return { ...(await this.audit(lead, front.url)), kills: this.kills, haltMs };
  }

  async close(): Promise<void> {
    this.isLoaded = false;
    this.front?.close();
    for (const { child } of this.servers) child.kill('SIGKILL');
    for (const machine of [...this.laptops, this.host]) await machine.close();
    this.cluster.remove();
  }

  private async startServer(at: number): Promise<void> {
    const env = { ...this.host.env, CHECKREIN_ADMIN_KEY: TEAM_KEY, CHECKREIN_DATABASE_URL: this.cluster.url };
    this.servers[at] = await startListening([CLI, 'serve', '--port', '0'], env, 'ignore');
  }

  private inStep(): Promise<unknown> {
    return Promise.all(
      this.laptops.map((laptop) => eventually('a laptop to catch up', () => isInStep(laptop), 120_000)),
    );
  }

  private async underLoad(lead: Checkrein, act: () => Promise<void>): Promise<void> {
    this.isLoaded = true;
    const load = [this.approve(lead), ...this.laptops.flatMap((laptop) => [this.work(laptop), this.deploy(laptop)])];
    try {
      await act();
    } finally {
      this.isLoaded = false;
      await Promise.all(load);
    }
  }

  private async work(laptop: Machine): Promise<void> {
    for (; this.isLoaded; await sleep((1000 * this.plan.daemons) / CALLS_PER_SECOND)) {
      const command = `echo call-${++this.serial}`;
      if (await callDaemon(laptop, command, { session_id: `work-${this.serial >> 6}` })) this.acknowledged.add(command);
    }
  }

  /** Two agents race for each approval, and go on trying after it is used. */
  private async deploy(laptop: Machine): Promise<void> {
    while (this.isLoaded) {
      const command = `deploy release-${++this.serial}`;
      const attempt = async () => (await callDaemon(laptop, command))?.answer === 'pass' && tally(this.ran, command);
      for (let late = 0; late < 2 && this.isLoaded; late += this.ran.has(command) ? 1 : 0)
        await Promise.all([attempt(), attempt(), sleep(RETRY_MS)]);
    }
  }

  private async approve(lead: Checkrein): Promise<void> {
    for (; this.isLoaded; await sleep(100)) {
      const { actions } = await lead.approvals.pending().catch(() => ({ actions: [] }));
      const answers = actions.map(({ action_id: id, act }) => {
        const command = String(act?.command);
        if (this.ran.has(command)) return lead.approvals.answer(id, { decision: 'deny' });
        this.approved.set(command, (this.approved.get(command) ?? new Set<string>()).add(id));
        return lead.approvals.answer(id, { decision: 'allow' });
      });
      await Promise.allSettled(answers);
    }
  }

  private async strike(): Promise<void> {
    const { rounds, pauseMs } = this.plan;
    const pause = () => sleep(pauseMs * (0.5 + this.random()));
    for (let round = 0; round < rounds; round++) {
      await pause();
      const { child } = this.servers[round % 2] ?? assert.fail();
      assert.equal(child.exitCode, null, 'a server ended by itself');
      child.kill('SIGKILL');
      await once(child, 'exit');
      this.kills.servers++;
      await this.startServer(round % 2);

      await pause();
      await this.cluster.crash();
      this.kills.databases++;
      await pause();
      await this.cluster.start();

      await pause();
      for (const laptop of this.laptops.filter((_, at) => at % 4 === round % 4)) {
        const status = await daemonStatus(stateLayout(laptop.home));
        process.kill(status.state === 'running' ? status.pid : assert.fail('a daemon ended by itself'), 'SIGKILL');
        this.kills.daemons++;
        await sleep(50);
        await startDaemonOf(laptop);
      }
    }
  }

  /** From before the request until each laptop has the halt on its disk, which is when its next call meets it. */
  private async timeHalt(lead: Checkrein): Promise<number[]> {
    const sentAt = Date.now();
    await lead.controls.halt({ reason: 'a drill' });
    // Watched from outside, as asking every daemon over and over would be most of the load.
    const hasHalt = async (laptop: Machine) => laptop.read('~/.checkrein/halts.json').includes('a drill');
    await Promise.all(this.laptops.map((laptop) => eventually('the halt to arrive', () => hasHalt(laptop))));
    const isHalted = async (laptop: Machine) => (await callDaemon(laptop, 'ls'))?.text.includes('The team has halted');
    await Promise.all(this.laptops.map((laptop) => eventually('the halt', () => isHalted(laptop))));
    return this.laptops.map((laptop) => statSync(laptop.path('~/.checkrein/halts.json')).mtimeMs - sentAt);
  }

  private async audit(lead: Checkrein, url: string) {
    const stored = new Map<string, number>();
    const ids = new Map<string, number>();
    // An export leaves out what the other server has yet to sign.
    const exported = await eventually('a whole export', async () => {
      const { stdout } = await asLead(this.host, url, 'ledger', 'export');
      return stdout.split('"record":"entry"').length - 1 === (await lead.ledger.verify()).entries ? stdout : undefined;
    });
    for (const line of exported.split('\n')) {
      const { record, id } = JSON.parse(line || '{}');
      const command = /echo call-\d+/.exec(line)?.[0];
      if (record === 'entry') tally(ids, id);
      if (command) tally(stored, command);
    }
    const { devices } = await lead.devices.list();
    const twice = (counts: Map<string, number>) => [...counts.values()].filter((count) => count > 1).length;
    return {
      acknowledged: this.acknowledged.size,
      lost: [...this.acknowledged].filter((command) => !stored.has(command)).length,
      doubled: twice(stored) + twice(ids),
      gaps: devices.reduce((sum, { lost_entries }) => sum + lost_entries, 0),
      approvalsUsed: this.ran.size,
      usedTwice: [...this.ran].filter(([command, runs]) => runs > (this.approved.get(command)?.size ?? 1)).length,
      ranUnapproved: [...this.ran.keys()].filter((command) => !this.approved.has(command)).length,
      verifies: (await asLead(this.host, url, 'ledger', 'verify')).status === 0,
    };
  }
}

export async function runChaos(plan: Plan) {
  const chaos = new Chaos(plan, await ownCluster());
  try {
    return await chaos.run();
  } finally {
    await chaos.close();
  }
}
