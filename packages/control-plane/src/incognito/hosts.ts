// Under hooks only the user makes a session incognito, and only at its first event.
import type { HookEvent, Policy } from '@checkrein/hooks-core';
import { INCOGNITO_PREFIX, isIncognito } from '@checkrein/sdk/acts';
import { incognitoRunnerOf, statOf } from '@checkrein/sdk/world';
import type { Guard } from '../guard/guard.ts';
import { sha256 } from '../ledger/chain.ts';
import { standInFor } from '../ledger/stand-in.ts';
import type { Session } from '../sessions/session.ts';

const HOST_PREFIX = `${INCOGNITO_PREFIX}host_`;

/** Its host alone can end it. */
export const isHostIncognito = (session: string): boolean => session.startsWith(HOST_PREFIX);

const says = (policy: Policy, word: 'always' | 'never') =>
  policy.some(({ trusted, incognito }) => trusted && incognito === word);

export const forbidsIncognito = (policy: Policy): boolean => says(policy, 'never');

/** The note of the runner above each session that has one. */
const runners = new WeakMap<Guard, Map<string, string>>();

/** The sessions whose runner has ended since this was last asked. */
export function leftByRunners(guard: Guard): string[] {
  const notes = runners.get(guard) ?? new Map<string, string>();
  const left = [...notes].filter(([, note]) => !statOf(note)).map(([session]) => session);
  for (const session of left) notes.delete(session);
  return left;
}

const aliasOf = (name: string) => HOST_PREFIX + sha256(name).slice(0, 24);

interface Arrival {
  session: string;
  cwd?: string;
}

/** Enters a host's session, and gives the name under which it is kept. A host's own id can never pass for incognito. */
export async function enterHostSession(
  guard: Guard,
  { session: given, cwd }: Arrival,
  pid?: number,
): Promise<{ session: Session; name: string }> {
  const { sessions, machine } = guard;
  const name = isIncognito(given) ? `host_${given}` : standInFor(given);
  const session = await sessions.enter(cwd ? name : '', cwd ?? machine.home, async ({ projectRoot }) => {
    const { policy } = await guard.policyFor(projectRoot);
    if (forbidsIncognito(policy)) return false;
    const runner = pid && incognitoRunnerOf(machine.stateFolder, pid);
    if (runner) runners.set(guard, (runners.get(guard) ?? new Map()).set(aliasOf(name), runner));
    return says(policy, 'always') || Boolean(runner);
  });
  const known = cwd ? session : await sessions.recall(name);
  if (!known?.incognito) return { session, name };
  const alias = aliasOf(name);
  await sessions.enter(alias, known.startFolder);
  return { session, name: alias };
}

/** Enters an event's session, and puts the names in it that may be stored. */
export async function enterFor(guard: Guard, event: HookEvent, pid?: number): Promise<Session> {
  const { session, name } = await enterHostSession(guard, event, pid);
  event.session = name;
  if (event.subagent) event.subagent.id &&= standInFor(event.subagent.id);
  if (event.kind !== 'pre-tool' && event.kind !== 'post-tool') return session;
  event.callId &&= standInFor(event.callId);
  if (event.kind === 'pre-tool') event.parentCallId &&= standInFor(event.parentCallId);
  else if (event.output?.of) event.output.of.session = name;
  if (event.call) event.call.session = name;
  return session;
}
