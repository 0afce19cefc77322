import { randomUUID } from 'node:crypto';
import type { Target } from '../hosts/registry.ts';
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

/** Sends two calls through the very command in the host's config. Returns what went wrong. */
export async function selfTest({ host, ...place }: Target, site: Site, ledger: LedgerLookups): Promise<string[]> {
  const hook = host.installedCommand(place) ?? [];
  for (const { name, command, expected, otherwise } of CALLS) {
    const session = SELF_TEST_SESSION + randomUUID();
    const reply = await runHook(hook, JSON.stringify(host.shellPayload({ command, session, cwd: site.home })), site);
    const outcome = host.outcome(reply);
    const said = (reply.stderr || reply.stdout).trim();
    if (outcome === 'failed')
      return [`The hook failed on the self-test's ${name}, with exit code ${reply.exitCode}. ${said}`];
    if (outcome !== expected) return [`The self-test's ${name} ${otherwise}. ${said}`.trim()];
    if (!(await ledger.hasSession(session)))
      return [`The self-test's ${name} did not reach the ledger. ${said}`.trim()];
  }
  return [];
}
