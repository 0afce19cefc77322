import type { Account, SessionState } from '@checkrein/hooks-core/session';

/** A session's state, or a day's account, as JSON. */
export interface StateRow {
  kind: 'session' | 'day';
  id: string;
  account: string;
  state: string;
  seen_at: string;
}

export function sessionRow(id: string, state: SessionState): StateRow {
  const seen_at = new Date(state.seenAt).toISOString();
  return { kind: 'session', id, account: JSON.stringify(state.account), state: JSON.stringify(state), seen_at };
}

export function dayRow(id: string, account: Account): StateRow {
  return { kind: 'day', id, account: JSON.stringify(account), state: '', seen_at: new Date().toISOString() };
}
