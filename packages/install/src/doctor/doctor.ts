import { existsSync } from 'node:fs';
import { type DaemonStatus, daemonStatus, type StateLayout, stateLayout } from '@checkrein/sdk/local';
import { aboutFile, holds, readText } from '../config/text-file.ts';
import { detectHosts, filesOf, type Target, targetsOf } from '../hosts/registry.ts';
import { type LockFile, readLockFile } from '../pin/lock-file.ts';
import { differingFiles, hashFolder } from '../pin/runtime.ts';
import { relayText } from '../relay/relay.ts';
import type { Site } from '../site.ts';
import { type LedgerLookups, SELF_TEST_SESSION, selfTest } from './self-test.ts';

export interface HostReport {
  id: string;
  name: string;
  folder: string;
  /** Our hooks stand in the host's config as `activate` writes them. */
  configured: boolean;
  /** The self-test passed. Null if it was not run. */
  working: boolean | null;
  /** When the host itself last sent a call. Null if it has sent none since activation. */
  seenLive: string | null;
  problems: string[];
  notes: string[];
}

export interface Diagnosis {
  /** Every host is guarded. */
  ok: boolean;
  hook: 'relay' | 'node' | null;
  daemon: DaemonStatus['state'];
  offline: boolean;
  /** Problems that all hosts share. */
  problems: string[];
  hosts: HostReport[];
}

export interface DoctorOptions {
  selfTest: boolean;
  ledger: LedgerLookups;
}

const REPAIR = 'Run "checkrein activate".';

function pinProblems(layout: StateLayout, { program, runtime }: LockFile): string[] {
  const changed = differingFiles(runtime, hashFolder(layout.runtime));
  const problems = [program.node, program.perl].flatMap((path) =>
    path && !existsSync(path) ? `${path} is gone.` : [],
  );
  if (changed.length > 0)
    problems.push(`The runtime in ${layout.runtime} is not the pinned one (${changed[0]} differs).`);
  if (program.perl && !holds(layout.relay, relayText(layout, program.node)))
    problems.push(`${layout.relay} is missing or changed.`);
  return problems.map((problem) => `${problem} ${REPAIR}`);
}

function configProblems(target: Target, layout: StateLayout, lock: LockFile | undefined): string[] {
  if (!lock || !target.installation) return [`It is not activated. Run "checkrein activate --host ${target.host.id}".`];
  return filesOf(target, layout, lock.program).flatMap((file) => {
    const text = readText(file.path);
    const isAsWanted = aboutFile(file.path, () => file.withGuard(text)) === text;
    return isAsWanted ? [] : `Checkrein's hooks in ${file.path} are missing, changed or out of date. ${REPAIR}`;
  });
}

/** A check that cannot be made is a problem to report, and the other checks go on. */
async function problemsOf(check: () => string[] | Promise<string[]>): Promise<string[]> {
  try {
    return await check();
  } catch (error) {
    return [(error as Error).message];
  }
}

async function examine(
  target: Target,
  site: Site,
  lock: LockFile | undefined,
  options: DoctorOptions,
): Promise<HostReport> {
  const { host, folder, installation } = target;
  const inConfig = await problemsOf(() => configProblems(target, stateLayout(site.home), lock));
  const configured = inConfig.length === 0;
  const switches = await problemsOf(() => host.offSwitches(target, site));
  const inSelfTest =
    configured && options.selfTest ? await problemsOf(() => selfTest(target, site, options.ledger)) : undefined;
  const lastCall = installation && (await options.ledger.lastCallAt(host.id, SELF_TEST_SESSION));
  return {
    id: host.id,
    name: host.name,
    folder,
    configured,
    working: inSelfTest ? inSelfTest.length === 0 : null,
    seenLive: lastCall && lastCall >= installation.activatedAt ? lastCall : null,
    problems: [...new Set([...inConfig, ...switches, ...(inSelfTest ?? [])])],
    notes: configured ? host.notes(target) : [],
  };
}

/** Examines every activated host, and every other one that is found on the machine. */
export async function diagnose(site: Site, options: DoctorOptions): Promise<Diagnosis> {
  const layout = stateLayout(site.home);
  const lock = readLockFile(layout);
  const problems = lock ? await problemsOf(() => pinProblems(layout, lock)) : [`Checkrein is not activated. ${REPAIR}`];
  const hosts = await Promise.all(
    targetsOf(lock, detectHosts(site), site).map((target) => examine(target, site, lock, options)),
  );
  const { state } = await daemonStatus(layout);
  if (state === 'frozen')
    problems.push('The daemon does not answer, so every call is denied. Run "checkrein daemon stop".');
  return {
    ok: problems.length === 0 && hosts.every((host) => host.problems.length === 0),
    hook: lock ? (lock.program.perl ? 'relay' : 'node') : null,
    daemon: state,
    offline: lock?.offline ?? false,
    problems,
    hosts,
  };
}
