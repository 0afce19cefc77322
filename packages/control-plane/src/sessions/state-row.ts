/** A session's state, or a day's account, as JSON. */
export interface StateRow {
  kind: 'session' | 'day';
  id: string;
  account: string;
  state: string;
  seen_at: string;
}
