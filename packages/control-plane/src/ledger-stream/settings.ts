import { exposesKey, type LedgerStreamRequest } from '@checkrein/sdk/wire';
import { invalid } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import type { Signer } from '../ledger/entry.ts';
import { writersIn } from '../ledger/retention.ts';
import { refusalOf } from '../outbound/outbound.ts';
import { newSigningSecret, SIGNING_SECRET } from '../outbound/webhook-signature.ts';
import { durably } from '../storage/durable.ts';
import { newId } from '../storage/ids.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { lastCheckpoint } from './batch.ts';
import { dropDestination, keepDestination } from './destination.ts';
import { type Cursor, HEALTHY, storedStream, UNSENT } from './stream-table.ts';

/** What was dropped before the stream began is no gap in it. */
async function firstCursors(store: Store): Promise<string> {
  const cursors: Record<string, Cursor> = {};
  for (const writer of await writersIn(store))
    cursors[writer] = { ...UNSENT, seq: (await lastCheckpoint(store, writer, 'pruned'))?.seq ?? 0 };
  return JSON.stringify(cursors);
}

async function checkUrl({ guard }: Workspace, url: string): Promise<void> {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url) || exposesKey(url))
    throw invalid('url: must be an https URL, or an http one on this machine');
  const refusal = await refusalOf(guard.machine, url);
  if (refusal) throw invalid(`url: ${refusal}`);
}

/** Returns the signing secret, if it made one. */
export async function setStream(workspace: Workspace, by: Signer, request: LedgerStreamRequest) {
  const [url, given] = [request.url.trim(), request.signing_secret?.trim()];
  const [form, what] = SIGNING_SECRET;
  if (given !== undefined && !form.test(given)) throw invalid(`signing_secret: must be ${what}`);
  await checkUrl(workspace, url);
  const { store } = workspace;
  const { host } = new URL(url);
  const secret = given ?? newSigningSecret();
  const goesOn = !request.restart && (await storedStream(store))?.host === host;
  const settings = { id: newId('str', 16), host, ...HEALTHY };
  const created_at = workspace.now().toISOString();
  const fresh = {
    ...settings,
    cursors: await firstCursors(store),
    delivered: 0,
    lost: 0,
    delivered_at: null,
    created_at,
  };
  await keepDestination(workspace, { url, secret });
  await durably(store, ({ db }) =>
    db
      .insertInto('ledger_streams')
      .values({ workspace_id: workspace.id, ...fresh })
      .onConflict((conflict) => conflict.column('workspace_id').doUpdateSet(goesOn ? settings : fresh))
      .execute(),
  );
  await recordChange(workspace, by, 'ledger-stream.set', { host, from_start: !goesOn });
  return given ? undefined : secret;
}

export async function endStream(workspace: Workspace, by: Signer): Promise<void> {
  const ended = await durably(workspace.store, ({ db }) =>
    db.deleteFrom('ledger_streams').where('workspace_id', '=', workspace.id).returning('host').executeTakeFirst(),
  );
  await dropDestination(workspace);
  if (ended) await recordChange(workspace, by, 'ledger-stream.off', ended);
}
