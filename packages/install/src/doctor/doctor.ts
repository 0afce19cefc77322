import { existsSync } from 'node:fs';
import { type DaemonStatus, daemonStatus, type StateLayout, stateLayout } from '@checkrein/sdk/local';
import { aboutFile, readText } from '../config/text-file.ts';
import type { Scope } from '../hosts/host.ts';
import { detectHosts } from '../hosts/registry.ts';
import { filesOf, isSamePlace, type Target, targetsAt, targetsIn } from '../hosts/targets.ts';
import { entriesOf, movedEntries } from '../pin/entries.ts';
import { type LockFile, readLockFile } from '../pin/lock-file.ts';
import { MANAGED_STORE, storeOf } from '../pin/store.ts';
import type { Site } from '../site.ts';
import { pinProblems, repairAdvice } from './pin-problems.ts';
import { type LedgerLookups, SELF_TEST_SESSION, type SelfTests, selfTest } from './self-test.ts';

export interface HostReport {
  id: string;
  name: string;
  scope: Scope;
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

export interface DoctorOptions {
  /** Whether to run the self-test. Given the tests of an activation, only the hosts of those are examined. */
  selfTest: boolean | SelfTests;
  ledger: LedgerLookups;
  /** What the caller has found wrong already. */
  problems: string[];
}

interface Pin {
  store: StateLayout;
  lock: LockFile;
}

function configProblems(target: Target, pin: Pin | undefined): string[] {
  const { host, installation } = target;
  if (!pin || !installation) return [`It is not activated. Run "checkrein activate --host ${host.id}".`];
  return filesOf(target, pin.store, pin.lock.program).flatMap((file) => {
    const text = readText(file.path);
    const problem = (state: string) => `Checkrein's hooks in ${file.path} ${state}. ${repairAdvice(pin.store)}`;
    if (aboutFile(file.path, () => file.withGuard(text)) !== text)
      return problem('are missing, changed or out of date');
    const recorded = installation.files.find(({ path }) => path === file.path)?.entries ?? {};
    const [moved] = movedEntries(recorded, entriesOf(file.path, text ?? ''));
    return moved ? problem(`were reordered (one stood at ${moved})`) : [];
  });
}

/** A check that cannot be made is a problem to report, and the other checks go on. */
function problemsOf(check: () => string[]): string[] {
  try {
    return check();
  } catch (error) {
    return [(error as Error).message];
  }
}

function testOf(target: Target, site: Site, options: DoctorOptions) {
  if (Array.isArray(options.selfTest)) return options.selfTest.find((done) => isSamePlace(done.target, target));
  return options.selfTest ? selfTest(target, site, options.ledger) : undefined;
}

async function examine(target: Target, site: Site, pin: Pin | undefined, options: DoctorOptions): Promise<HostReport> {
  const { host, scope, folder, installation } = target;
  const inConfig = problemsOf(() => configProblems(target, pin));
  const configured = inConfig.length === 0;
  const switches = problemsOf(() => host.offSwitches(target, site));
  const test = configured ? await testOf(target, site, options) : undefined;
  const lastCall = installation && (await options.ledger.lastCallAt(host.id, SELF_TEST_SESSION).catch(() => undefined));
  return {
    id: host.id,
    name: host.name,
    scope,
    folder,
    configured,
    working: test ? !test.failure : null,
    seenLive: lastCall && lastCall >= installation.activatedAt ? lastCall : null,
    problems: [...new Set([...inConfig, ...switches, ...(test?.failure ? [test.failure.problem] : [])])],
    notes: configured ? host.notes(target) : [],
  };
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
