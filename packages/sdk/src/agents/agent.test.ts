import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { type Api, startApi } from '../../../control-plane/test/api.ts';
import { type Agent, Checkrein, createGuard, MergeConflictError } from '../index.ts';

const policy = { budget: { session: { tokens: 1000 } } };
let api: Api;

beforeAll(async () => {
  api = await startApi();
  writeFileSync(api.layout.userPolicy, JSON.stringify(policy));
  vi.stubEnv('HOME', api.layout.home);
});
afterAll(() => {
  vi.unstubAllEnvs();
  return api.close();
});

const GUARDS = {
  'in process': (cwd: string) => createGuard({ policy, cwd }),
  'over HTTP': () => new Checkrein({ url: api.url, key: api.member.key, home: api.layout.home, env: {} }),
};

const run = (agent: Agent, command: string, effect: () => unknown = () => 'ran') =>
  agent.runGoverned({ kind: 'shell', command }, effect);
const outcome = (work: Promise<unknown>) => work.catch((error) => error.findings?.[0].rule ?? error.message);
const job = (task: string, run: (agent: Agent) => unknown, more = {}) => ({ type: 'worker', task, run, ...more });

describe.each(Object.entries(GUARDS))('a session %s', (_, guardIn) => {
  function start(options = {}): Agent {
    const cwd = mkdtempSync(join(api.layout.home, 'project-'));
    return guardIn(cwd).session({ cwd, ...options });
  }

  /** Sub-agents stay until `expected` of the 100 have started or been refused. */
  async function crowd(options: object, expected: number) {
    const main = start(options);
    let [live, peak, answered] = [0, 0, 0];
    async function work() {
      peak = Math.max(peak, ++live);
      answered++;
      while (answered < expected) await sleep(5);
      live--;
    }
    const spawn = (at: number) => outcome(main.spawn(job(`task ${at}`, work))).finally(() => answered++);
    const ends = await Promise.all([...Array(100).keys()].map(spawn));
    return { peak, ends: new Set(ends) };
  }

  it('runs 100 spawns five at a time, and never more than 20', async () => {
    expect(await crowd({}, 5)).toEqual({ peak: 5, ends: new Set([undefined]) });
    expect(await crowd({ maxConcurrent: 100 }, 100)).toEqual({
      peak: 20,
      ends: new Set([undefined, 'subagent-limit']),
    });
  });

  it('shares one budget', async () => {
    const main = start();
    await main.spawn(job('think', (child) => child.reportUsage({ input_tokens: 900, output_tokens: 100 })));
    expect(await outcome(run(main, 'ls'))).toBe('budget-spent');
  });

  it('stops a loop of failures', async () => {
    const main = start();
    const ends = [];
    for (let at = 0; at < 8; at++) ends.push(await outcome(run(main, 'make', () => Promise.reject(new Error('no')))));
    expect(ends).toEqual([...Array(7).fill('no'), 'loop-stop']);
  });

  it("keeps a child within its parent's role and tools, and the depth within 3", async () => {
    const main = start();
    const below = (command: string) => (child: Agent) =>
      child.spawn(job('inner', (inner) => run(inner, command), { role: 'full', tools: ['*'] }));
    expect(await outcome(main.spawn(job('a', below('ls'), { role: 'read-only' })))).toBe('ran');
    expect(await outcome(main.spawn(job('b', below('touch a'), { role: 'read-only' })))).toBe('subagent-role');
    expect(await outcome(main.spawn(job('c', below('ls'), { tools: ['spawn'] })))).toBe('subagent-role');
    expect(await outcome(main.spawn(job('d', below('ls'), { role: 'leaf' })))).toBe('subagent-role');
    let depth = 0;
    const descend = (agent: Agent) => agent.spawn(job(`level ${++depth}`, descend));
    expect([await outcome(descend(main)), depth]).toEqual(['subagent-limit', 4]);
  });

  it('reuses a result until something changes', async () => {
    const main = start();
    let runs = 0;
    const count = () => main.spawn(job('count', () => ++runs));
    expect([...(await Promise.all([count(), count()])), await count()]).toEqual([1, 1, 1]);
    await run(main, 'touch a');
    expect(await count()).toBe(2);
  });

  it('cancels running and queued agents at every level', async () => {
    const main = start({ maxConcurrent: 1 });
    const queued = vi.fn();
    const inner = job('inner', async (agent) => {
      await main.cancel(new Error('enough'));
      return run(agent, 'ls');
    });
    const spawns = [main.spawn(job('outer', (child) => child.spawn(inner))), main.spawn(job('queued', queued))];
    expect(await Promise.all(spawns.map(outcome))).toEqual(['enough', 'enough']);
    expect(queued).not.toHaveBeenCalled();
  });

  it('isolates memory in three ways', async () => {
    const main = start({ memory: new Map([['facts', ['old']]]) });
    const touch = (memory: string) =>
      outcome(
        main.spawn(
          job(
            memory,
            (child) => {
              child.memory.get('facts')?.push(memory);
              child.memory.set(memory, true);
            },
            { memory },
          ),
        ),
      );
    await touch('ephemeral');
    expect(await touch('read-only')).toMatch(/read-only/);
    await touch('collaborative');
    expect(Object.fromEntries(main.memory)).toEqual({ facts: ['old', 'collaborative'], collaborative: true });
  });

  it('gives parallel writers their own copies, and merges them back', async () => {
    const main = start();
    execFileSync('git', ['init', '-q'], { cwd: main.cwd });
    writeFileSync(join(main.cwd, 'list.txt'), 'a\nb\nc\nd\ne\n');
    let [arrived, open] = [0, () => {}];
    const together = new Promise<void>((resolve) => {
      open = resolve;
    });
    const replace = (from: string, to: string) =>
      job(to, async (child) => {
        if (++arrived === 3) open();
        await together;
        const path = join(child.cwd, 'list.txt');
        const write = () => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
        await child.runGoverned({ kind: 'file', file: { path } }, write);
      });
    const ends = await main.spawnAll([replace('a', 'A'), replace('e', 'E'), replace('e', 'F')]);
    expect(ends.flatMap((end) => (end.status === 'rejected' ? [end.reason] : []))).toEqual([
      expect.any(MergeConflictError),
    ]);
    expect(readFileSync(join(main.cwd, 'list.txt'), 'utf8')).toMatch(/^A\nb\nc\nd\n[EF]\n$/);
  });
});
