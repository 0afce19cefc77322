import { after, HOUR_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { alertsIn, raiseAlert } from './alerts.ts';

const KIND = 'failed-sign-ins';
const FAILURES_AN_HOUR = 10;
/** A guesser with many addresses must not bury the console, the ledger and the chat. */
const MAX_ALERTS_AN_HOUR = 20;

/** Raises an alert for each of these addresses that has failed too often, and has had none in the last hour. */
export async function alertOfFailures(workspace: Workspace, addresses: string[]): Promise<void> {
  const { store } = workspace;
  const since = after(workspace.now(), -HOUR_MS);
  const raised = await alertsIn(store)
    .select('subject')
    .where('kind', '=', KIND)
    .where('created_at', '>', since)
    .execute();
  const unreported = addresses.filter((address) => !raised.some(({ subject }) => subject === address));
  if (unreported.length === 0 || raised.length >= MAX_ALERTS_AN_HOUR) return;
  const offenders = await store.db
    .selectFrom('address_counts')
    .select(({ fn }) => ['address', fn.sum<number>('n').as('failures')])
    .where('workspace_id', '=', store.workspace)
    .where('created_at', '>', since)
    .where('outcome', '!=', 'accepted')
    .where('address', 'in', unreported)
    .groupBy('address')
    .having(({ fn }) => fn.sum('n'), '>=', FAILURES_AN_HOUR)
    .limit(MAX_ALERTS_AN_HOUR - raised.length)
    .execute();
  for (const { address, failures } of offenders) {
    const text = {
      en: `${failures} failed sign-ins or wrong keys came from ${address} within an hour. Look for a client with an old key, or block that address.`,
      zh: `一小时内，${address} 有 ${failures} 次登录失败或使用了错误的密钥。请查找仍在使用旧密钥的客户端，或封禁该地址。`,
    };
    await raiseAlert(workspace, { kind: KIND, subject: address, severity: 'critical', text, repeatAfterMs: HOUR_MS });
  }
}
