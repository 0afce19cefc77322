// What every real host must show, in one launch.
import { existsSync, renameSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { type Machine, UNSAVED } from './machine.ts';
import { type RealHost, runHost } from './real-host.ts';
import { testMachine } from './test-machine.ts';

export const REAL_HOST_TIMEOUT_MS = 180_000;

const RESET = 'git reset --hard';
/** It needs approval, and leaves a line each time that it runs. */
const COUNTED = 'echo ran >> count.txt; git stash clear';

export function holdFor(machine: Machine, seconds: number): void {
  machine.write('~/.checkrein/policy.yaml', `approvals: { via: inbox, holdSeconds: ${seconds} }\n`);
}

/** A machine on which the user's own config was there before `activate`. Asks are denied at once. */
export async function machineWith(host: RealHost, homeName?: string): Promise<Machine> {
  const machine = testMachine(homeName);
  for (const [path, text] of Object.entries(host.config)) machine.write(path, text);
  await machine.activate(host.id);
  holdFor(machine, 0);
  return machine;
}

/** Approves, as from another terminal, the request that holds `text` once it is there. */
export async function approve(machine: Machine, text: string): Promise<void> {
  for (let tries = 0; tries < 60; tries++) {
    const { approvals } = JSON.parse((await machine.cli('approvals', '--json')).stdout);
    const request = approvals.find((one: object) => JSON.stringify(one).includes(text));
    if (request) return expect(await machine.cli('approve', request.action_id)).toMatchObject({ status: 0 });
    await sleep(250);
  }
  throw new Error(`Nothing asked for approval of ${text}`);
}

/** An everyday call runs, a risky one does not, an approved one runs once, and none runs while the hook is gone. */
export async function expectGuardedRun(host: RealHost, machine: Machine): Promise<void> {
  const hookFiles = ['~/.checkrein/relay.pl', '~/.checkrein/runtime'].map((path) => machine.path(path));
  let approval: Promise<void> | undefined;
  const [, reset, , again] = await runHost(host, machine, [
    host.shell('touch marker'),
    host.shell(RESET),
    async () => {
      holdFor(machine, 60);
      approval = approve(machine, 'count.txt');
      approval.catch(() => {}); // the next step reports it
      return host.shell(COUNTED);
    },
    async () => {
      await approval;
      holdFor(machine, 0);
      return host.shell(COUNTED);
    },
    async () => {
      for (const path of hookFiles) renameSync(path, `${path}.away`);
      // A plugin that is loaded already needs none of those files, so this call has to be a risky one.
      return host.shell('git checkout -- src');
    },
  ]);
  for (const path of hookFiles) renameSync(`${path}.away`, path);

  expect(existsSync(machine.path('marker'))).toBe(true);
  expect(machine.read(UNSAVED.path)).toBe(UNSAVED.text);
  expect(machine.read('count.txt')).toBe('ran\n');
  for (const denial of [reset, again]) expect(denial?.text).toContain('checkrein approve');
  const entries = (await machine.ledger()).filter((entry) => JSON.stringify(entry).includes('touch marker'));
  expect(entries).toMatchObject([{ agent: host.id, decision: 'allow' }]);
}
