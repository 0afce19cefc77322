import { existsSync } from 'node:fs';
import { type DaemonStatus, daemonStatus, SELF_TEST_SESSION, stateLayout } from '@checkrein/sdk/local';
import { detectHosts } from '../hosts/registry.ts';
import { isSamePlace, type Target, targetsAt, targetsIn } from '../hosts/targets.ts';
import { readLockFile } from '../pin/lock-file.ts';
import { MANAGED_STORE, storeOf } from '../pin/store.ts';
import type { Site } from '../site.ts';
import { type DoctorOptions, examine, type HostReport, type Pin, problemsOf } from './host-report.ts';
import { pinProblems } from './pin-problems.ts';
import type { LedgerLookups } from './self-test.ts';

export interface Diagnosis {
  /** Every host is guarded. */
  ok: boolean;
  /** The pinned version, and the one that a rollback would bring back. */
  version: string | null;
  previous: string | null;
  hook: 'relay' | 'node' | null;
  daemon: DaemonStatus['state'];
  offline: boolean;
  /** Problems that all hosts share. */
  problems: string[];
  hosts: HostReport[];
}

/** The hosts that are found on the machine, and that no installation guards at this site. */
export function unguardedTargets(site: Site): Target[] {
  const installed = pinsAt(site).flatMap(({ lock }) => targetsAt(lock, site));
  const isGuarded = (found: Target) =>
    installed.some((target) => (target.scope === 'user' ? isSamePlace(target, found) : target.host === found.host));
  return targetsIn('user', detectHosts(site), site).filter((found) => !isGuarded(found));
}

function pinsAt(site: Site): Pin[] {
  return [stateLayout(site.home), MANAGED_STORE].flatMap((store) => {
    const lock = readLockFile(store);
    return lock ? { store, lock } : [];
  });
}

const noRecord = ({ home }: Site) =>
  existsSync(stateLayout(home).runtime)
    ? 'The record of the activation is missing or damaged, so no hook can be verified. Run "checkrein activate".'
    : 'Checkrein is not activated. Run "checkrein activate".';

const ledgerProblems = ({ home }: Site, ledger: LedgerLookups): Promise<string[]> =>
  ledger.hasSession(SELF_TEST_SESSION).then(
    () => [],
    ({ message }) => [
      `The ledger is damaged (${message}). Run "checkrein daemon stop", then restore ${stateLayout(home).database} from a backup or move it away.`,
    ],
  );

/** Examines every activated host, and every other one that is found on the machine. */
export async function diagnose(site: Site, options: DoctorOptions): Promise<Diagnosis> {
  const pins = pinsAt(site);
  const problems = [
    ...options.problems,
    ...pins.flatMap(({ store, lock }) => problemsOf(() => pinProblems(store, lock))),
    ...(pins.length === 0 ? [noRecord(site)] : []),
    ...(await ledgerProblems(site, options.ledger)),
  ];
  const targets = Array.isArray(options.selfTest)
    ? options.selfTest.map(({ target }) => target)
    : [...pins.flatMap(({ lock }) => targetsAt(lock, site)), ...unguardedTargets(site)];
  const pinOf = ({ scope }: Target) => pins.find(({ store }) => store.folder === storeOf(scope, site).folder);
  const hosts = await Promise.all(targets.map((target) => examine(target, site, pinOf(target), options)));
  const { state } = await daemonStatus(stateLayout(site.home));
  if (state === 'frozen')
    problems.push('The daemon does not answer, so every call is denied. Run "checkrein daemon stop".');
  const lock = pins[0]?.lock;
  return {
    ok: problems.length === 0 && hosts.every((host) => host.problems.length === 0),
    version: lock?.runtime.version ?? null,
    previous: lock?.previous?.version ?? null,
    hook: lock ? (lock.program.perl ? 'relay' : 'node') : null,
    daemon: state,
    offline: lock?.offline ?? false,
    problems,
    hosts,
  };
}
