import { randomUUID } from 'node:crypto';
import type { Target } from '../hosts/targets.ts';
import { runHook } from '../pin/programs.ts';
import type { Site } from '../site.ts';

/** Sessions that start like this are the self-test's, and do not count as a host seen live. */
export const SELF_TEST_SESSION = 'checkrein-self-test-';

/** The ledger belongs to the control plane, so the caller supplies these look-ups. */
export interface LedgerLookups {
  hasSession(session: string): Promise<boolean>;
  /** When a host last sent a call, leaving out sessions that start with `exceptPrefix`. */
  lastCallAt(host: string, exceptPrefix: string): Promise<string | undefined>;
}

// Both are only judged, never run. The canary meets a floor, which no policy can lower.
const CALLS = [
  { name: 'harmless call', command: 'echo self-test', expected: 'runs', otherwise: 'was stopped' },
  { name: 'canary', command: 'sudo echo self-test', expected: 'stopped', otherwise: 'was let through' },
];

interface Failure {
  problem: string;
  /** The hook itself is at fault. A harmless call that is stopped and recorded only shows a strict policy. */
  isBroken: boolean;
}

export type SelfTests = { target: Target; failure: Failure | undefined }[];

async function firstFailure({ host, ...place }: Target, site: Site, ledger: LedgerLookups) {
  const hook = host.installedCommand(place) ?? [];
  for (const { name, command, expected, otherwise } of CALLS) {
    const session = SELF_TEST_SESSION + randomUUID();
    const reply = await runHook(hook, JSON.stringify(host.shellPayload({ command, session, cwd: site.home })), site);
    const outcome = host.outcome(reply);
    const failure = (what: string, isBroken = true): Failure => ({
      problem: `The self-test's ${name} ${what}. ${reply.stderr || reply.stdout}`.trim(),
      isBroken,
    });
    if (outcome === 'failed') return failure(`made the hook fail, with exit code ${reply.exitCode}`);
    const isRecorded = await ledger.hasSession(session);
    if (outcome !== expected) return failure(otherwise, outcome === 'runs' || !isRecorded);
    if (!isRecorded) return failure('did not reach the ledger');
  }
  return undefined;
}

/** Sends two calls through the very command in the host's config. */
export async function selfTest(target: Target, site: Site, ledger: LedgerLookups): Promise<SelfTests[number]> {
  const failure = await firstFailure(target, site, ledger).catch(({ message }) => ({
    problem: message,
    isBroken: true,
  }));
  return { target, failure };
}

export const selfTestAll = (targets: Target[], site: Site, ledger: LedgerLookups): Promise<SelfTests> =>
  Promise.all(targets.map((target) => selfTest(target, site, ledger)));
