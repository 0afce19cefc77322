import type { FleetSession } from '@checkrein/sdk/wire';
import { MINUTE_MS } from '../storage/times.ts';
import { type SessionActivity, sessionKey } from './activity.ts';

const WORKING_MS = MINUTE_MS;
/** No host tells that the user said no, so a prompt that is never heard of again stops counting. */
const HOST_PROMPT_MS = 15 * MINUTE_MS;

/** `askers` are the keys of the sessions that have a request in the inbox. */
export function stateOf(
  { session, agent, seenAt, asksAtHost, calls, turn }: SessionActivity,
  askers: ReadonlySet<string>,
  now: number,
): Pick<FleetSession, 'state' | 'waits_in'> {
  const laterTurn = turn && turn.at >= seenAt ? turn : undefined;
  const quietMs = now - Date.parse(laterTurn?.at ?? seenAt);
  if (askers.has(sessionKey(session, agent))) return { state: 'waiting', waits_in: 'inbox' };
  if (asksAtHost && !laterTurn && quietMs < HOST_PROMPT_MS) return { state: 'waiting', waits_in: 'host' };
  return { state: calls > 0 && !laterTurn?.isOver && quietMs < WORKING_MS ? 'working' : 'idle', waits_in: null };
}
