import { SELF_TEST_SESSION, type StateLayout } from '@checkrein/sdk/local';
import { aboutFile, readText } from '../config/text-file.ts';
import type { Scope } from '../hosts/host.ts';
import { filesOf, isSamePlace, type Target } from '../hosts/targets.ts';
import { entriesOf, movedEntries } from '../pin/entries.ts';
import type { LockFile } from '../pin/lock-file.ts';
import type { Site } from '../site.ts';
import { repairAdvice } from './pin-problems.ts';
import { type LedgerLookups, type SelfTests, selfTest } from './self-test.ts';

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

export interface DoctorOptions {
  /** Whether to run the self-test. Given the tests of an activation, only the hosts of those are examined. */
  selfTest: boolean | SelfTests;
  ledger: LedgerLookups;
  /** What the caller has found wrong already. */
  problems: string[];
}

export interface Pin {
  store: StateLayout;
  lock: LockFile;
}

const STRICT_NOTE =
  'Even a harmless call is stopped or asked about now. "checkrein preset" shows halts and presets, and "checkrein log" the rule.';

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
export function problemsOf(check: () => string[]): string[] {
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

export async function examine(
  target: Target,
  site: Site,
  pin: Pin | undefined,
  options: DoctorOptions,
): Promise<HostReport> {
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
    working: test ? test.problem === undefined : null,
    seenLive: lastCall && lastCall >= installation.activatedAt ? lastCall : null,
    problems: [...new Set([...inConfig, ...switches, ...(test?.problem ? [test.problem] : [])])],
    notes: configured ? [...(test?.isStrict ? [STRICT_NOTE] : []), ...host.notes(target)] : [],
  };
}
