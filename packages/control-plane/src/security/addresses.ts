import type { IncomingMessage } from 'node:http';
import type { SecurityStatistics } from '@checkrein/sdk/wire';
import { sql } from 'kysely';
import { alertOfFailures } from '../alerts/failed-sign-ins.ts';
import { log } from '../daemon/log.ts';
import { ApiError } from '../http/api-error.ts';
import type { Site } from '../http/site.ts';
import { column } from '../ledger/draft.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import { after, DAY_MS, HOUR_MS, lastHours, MINUTE_MS, SECOND_MS, startOf } from '../storage/times.ts';
import { perWorkspace, type Workspace } from '../workspaces/workspace.ts';

type Outcome = keyof SecurityStatistics['requests'];
type Counts = Map<string, number>;

const MAX_UNSAVED_ADDRESSES = 1000;
const MAX_ROWS = 20_000;
const TOP_ADDRESSES = 10;

/** A failure may call for an alert, so it is saved soon, and by the minute. */
const SAVING: Record<Outcome, { withinMs: number; bucketMs: number }> = {
  accepted: { withinMs: 30 * SECOND_MS, bucketMs: HOUR_MS },
  wrong_keys: { withinMs: 250, bucketMs: MINUTE_MS },
  failed_sign_ins: { withinMs: 250, bucketMs: MINUTE_MS },
};

/** Behind a proxy every connection is the proxy's, and the last forwarded address is the one that it saw. */
export function addressOf({ publicUrl }: Site, incoming: IncomingMessage): string {
  const forwarded = publicUrl && String(incoming.headers['x-forwarded-for'] ?? '');
  const address = forwarded?.split(',').at(-1)?.trim().slice(0, 64) || (incoming.socket.remoteAddress ?? '');
  // Some proxies add the caller's port, which differs with each connection.
  return address.replace(/^::ffff:(?=\d+\.)/i, '').replace(/^(?:([\d.]+)|\[(.+)\]):\d+$/, '$1$2');
}

/** Counts in memory and saves in batches, so that a request costs no write however fast they come. */
class AddressTally {
  private readonly unsaved = new Map<Outcome, Counts>();
  private saving: Promise<void> = Promise.resolve();

  constructor(private readonly workspace: Workspace) {}

  count(address: string, outcome: Outcome, closing: AbortSignal): void {
    let counts = this.unsaved.get(outcome);
    if (!counts) {
      counts = new Map();
      this.unsaved.set(outcome, counts);
      setTimeout(() => closing.aborted || this.save(), SAVING[outcome].withinMs).unref();
    }
    if (counts.has(address) || counts.size < MAX_UNSAVED_ADDRESSES) counts.set(address, (counts.get(address) ?? 0) + 1);
  }

  /** Resolves once all that is counted so far is stored, and its alerts are raised. */
  save(): Promise<void> {
    this.saving = this.saving.then(() => this.write()).catch(log);
    return this.saving;
  }

  private async write(): Promise<void> {
    const { workspace } = this;
    const batches = [...this.unsaved];
    this.unsaved.clear();
    for (const [outcome, given] of batches) {
      const counts: Counts = new Map();
      for (const [address, n] of given) counts.set(column(address), (counts.get(column(address)) ?? 0) + n);
      const bucket = { workspace_id: workspace.id, created_at: startOf(workspace.now(), SAVING[outcome].bucketMs) };
      // In one order, so that two servers never wait for each other's rows.
      const rows = [...counts].sort().map(([address, n]) => ({ ...bucket, outcome, address, n }));
      await workspace.store.db
        .insertInto('address_counts')
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(['workspace_id', 'created_at', 'outcome', 'address'])
            .doUpdateSet({ n: sql`address_counts.n + excluded.n` }),
        )
        .execute();
      if (outcome !== 'accepted') await alertOfFailures(workspace, [...counts.keys()]);
    }
  }
}

const tallyOf = perWorkspace((workspace) => new AddressTally(workspace));

/** A failure belongs to no workspace, so give the bootstrap key's. */
export const countRequest = (workspace: Workspace, site: Site, incoming: IncomingMessage, outcome: Outcome): void =>
  tallyOf(workspace).count(addressOf(site, incoming), outcome, site.closing);

/** A console session or an OAuth token that has run out is no guess, so only keys count. */
export function countIfWrongKey(site: Site, incoming: IncomingMessage, error: Error): void {
  const { 'x-api-key': key, authorization = '' } = incoming.headers;
  const showsKey = Boolean(key) || /^bearer +(?!oat_)\S/i.test(authorization);
  if (!showsKey || !(error instanceof ApiError) || error.status !== 401) return;
  // A refusal with another code is of an agent's signature, and came with a good key.
  if ((error.fields.code ?? 'DEVICE_REVOKED') !== 'DEVICE_REVOKED') return;
  site.workspaces.open(site.homeWorkspace).then((home) => countRequest(home, site, incoming, 'wrong_keys'), log);
}

export async function addressStatistics(
  workspace: Workspace,
): Promise<Pick<SecurityStatistics, 'addresses' | 'requests'>> {
  await tallyOf(workspace).save();
  const sumOf = <Name extends Outcome>(outcome: Name) =>
    sql<number>`coalesce(sum(case when outcome = ${outcome} then n end), 0)`.as(outcome);
  const sums = workspace.store.db
    .selectFrom('address_counts')
    .select([sumOf('accepted'), sumOf('wrong_keys'), sumOf('failed_sign_ins')])
    .where('workspace_id', '=', workspace.id)
    .where('created_at', '>=', lastHours(workspace.now())[0] ?? '');
  const addresses = await sums
    .select('address')
    .groupBy('address')
    .orderBy(sql`sum(case when outcome = 'accepted' then 0 else n end)`, 'desc')
    .orderBy(sql`sum(n)`, 'desc')
    .limit(TOP_ADDRESSES)
    .execute();
  return { addresses, requests: await sums.executeTakeFirstOrThrow() };
}

export async function forgetOldAddresses({ store, now }: Workspace): Promise<void> {
  await store.db
    .deleteFrom('address_counts')
    .where('workspace_id', '=', store.workspace)
    .where('created_at', '<', after(now(), -DAY_MS))
    .execute();
  await keepNewest(store, 'address_counts', MAX_ROWS);
}
