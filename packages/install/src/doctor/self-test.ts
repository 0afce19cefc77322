import { randomUUID } from 'node:crypto';
import { SELF_TEST_SESSION } from '@checkrein/sdk/local';
import type { Target } from '../hosts/targets.ts';
import { runHook } from '../pin/programs.ts';
import type { Site } from '../site.ts';

/** The ledger belongs to the control plane, so the caller supplies these look-ups. */
export interface LedgerLookups {
  hasSession(session: string): Promise<boolean>;
  /** When a host last sent a call, leaving out sessions that start with `exceptPrefix`. */
  lastCallAt(host: string, exceptPrefix: string): Promise<string | undefined>;
}

// Both are only judged, never run. The canary meets a floor, which no policy can lower.
const HARMLESS = { name: 'harmless call', command: 'echo self-test' };
const CANARY = { name: 'canary', command: 'sudo echo self-test' };

interface SelfTest {
  target: Target;
  /** What is wrong with the hook. */
  problem?: string;
  /** The hook works, and a halt or a strict policy stopped even the harmless call. */
  isStrict?: boolean;
}

export type SelfTests = SelfTest[];

/** Sends two calls through the very command in the host's config. */
export async function selfTest(target: Target, site: Site, ledger: LedgerLookups): Promise<SelfTest> {
  const { host, ...place } = target;
  const send = async (call: typeof CANARY) => {
    const session = SELF_TEST_SESSION + randomUUID();
    const payload = JSON.stringify(host.shellPayload({ command: call.command, session, cwd: site.home }));
    const reply = await runHook(host.installedCommand(place) ?? [], payload, site);
    const outcome = host.outcome(reply);
    const failure = (what: string) =>
      new Error(`The self-test's ${call.name} ${what}. ${reply.stderr || reply.stdout}`.trim());
    if (outcome === 'failed') throw failure(`made the hook fail, with exit code ${reply.exitCode}`);
    if (outcome === 'runs' && call === CANARY) throw failure('was let through');
    if (!(await ledger.hasSession(session)))
      throw failure(outcome === 'stopped' && call === HARMLESS ? 'was stopped' : 'did not reach the ledger');
    return outcome;
  };
  try {
    const isStrict = (await send(HARMLESS)) === 'stopped';
    await send(CANARY);
    return { target, isStrict };
  } catch (error) {
    return { target, problem: (error as Error).message };
  }
}

export const selfTestAll = (targets: Target[], site: Site, ledger: LedgerLookups): Promise<SelfTests> =>
  Promise.all(targets.map((target) => selfTest(target, site, ledger)));
