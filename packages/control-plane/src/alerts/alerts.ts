import type { AlertRecord } from '@checkrein/sdk/wire';
import { sendAlert } from '../channels/alerts.ts';
import { draftChange } from '../ledger/admin-change.ts';
import { column } from '../ledger/draft.ts';
import type { Signer } from '../ledger/entry.ts';
import { newId } from '../storage/ids.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import type { Store } from '../storage/schema.ts';
import { after } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export type AlertRow = Omit<AlertRecord, 'text'> & AlertRecord['text'] & { workspace_id: string };

type Topic = Pick<AlertRecord, 'kind' | 'subject'>;

interface Alert extends Topic, Pick<AlertRecord, 'severity' | 'text'> {
  /** Without it, the alert is not raised again until it has been cleared. */
  repeatAfterMs?: number;
}

const MAX_ALERTS = 500;
const TITLE = { en: 'security alert.', zh: '安全告警。' };
const GUARD: Signer = { id: 'checkrein', name: 'Checkrein' };

const recordOf = ({ workspace_id: _, en, zh, ...row }: AlertRow): AlertRecord => ({ ...row, text: { en, zh } });

export const alertsIn = ({ db, workspace }: Store) => db.selectFrom('alerts').where('workspace_id', '=', workspace);

export async function listAlerts(store: Store, status: 'open' | 'all'): Promise<AlertRecord[]> {
  const chosen = status === 'open' ? alertsIn(store).where('dismissed_at', 'is', null) : alertsIn(store);
  return (await chosen.selectAll().orderBy('created_at', 'desc').execute()).map(recordOf);
}

/** Changes one alert and puts that on the ledger. Of several servers that try the same change, one gets the alert. */
async function change(
  { ledger, events }: Workspace,
  by: Signer,
  verb: 'raise' | 'dismiss' | 'clear',
  write: (store: Store) => Promise<AlertRow | undefined>,
): Promise<AlertRecord | undefined> {
  const alert = await ledger.commit(async (store, record) => {
    const row = await write(store);
    if (row) record(draftChange(by, `alert.${verb}`, { kind: row.kind, subject: row.subject, text: row.en }));
    return row && recordOf(row);
  });
  if (alert) events.publish('alert.updated', { change: `alert.${verb}`, id: alert.id });
  return alert;
}

/** Shows an alert in the console and the channels, and records it, unless this one has been raised already. Returns it if it is new. */
export async function raiseAlert(
  workspace: Workspace,
  { kind, subject, severity, text, repeatAfterMs }: Alert,
): Promise<AlertRecord | undefined> {
  const now = workspace.now();
  const topic = { workspace_id: workspace.id, kind, subject: column(subject) };
  const words = { en: column(text.en), zh: column(text.zh) };
  const news = { id: newId('alert'), severity, ...words, created_at: now.toISOString(), dismissed_at: null };
  const staleBefore = repeatAfterMs === undefined ? '' : after(now, -repeatAfterMs);
  // Callers repeat themselves, and a repeat should not cost a synced transaction.
  const standing = alertsIn(workspace.store).where((is) => is.and(topic));
  if (await standing.where('created_at', '>', staleBefore).select('id').executeTakeFirst()) return undefined;
  const alert = await change(workspace, GUARD, 'raise', ({ db }) =>
    db
      .insertInto('alerts')
      .values({ ...topic, ...news })
      .onConflict((conflict) =>
        conflict
          .columns(['workspace_id', 'kind', 'subject'])
          .doUpdateSet(news)
          .where('alerts.created_at', '<=', staleBefore),
      )
      .returningAll()
      .executeTakeFirst(),
  );
  await keepNewest(workspace.store, 'alerts', MAX_ALERTS);
  if (alert) await sendAlert(workspace, { kind: 'security', title: TITLE, details: [words] });
  return alert;
}

/** Its cause has ended, so the alert goes and may be raised anew. Does nothing if there is none. */
export async function clearAlert(workspace: Workspace, { kind, subject }: Topic): Promise<void> {
  const topic = { workspace_id: workspace.id, kind, subject: column(subject) };
  const standing = alertsIn(workspace.store).where((is) => is.and(topic));
  if (!(await standing.select('id').executeTakeFirst())) return;
  await change(workspace, GUARD, 'clear', ({ db }) =>
    db
      .deleteFrom('alerts')
      .where((is) => is.and(topic))
      .returningAll()
      .executeTakeFirst(),
  );
}

/** An alert that is already dismissed keeps its date. */
export async function dismissAlert(workspace: Workspace, by: Signer, id: string): Promise<AlertRecord | undefined> {
  await change(workspace, by, 'dismiss', ({ db }) =>
    db
      .updateTable('alerts')
      .set({ dismissed_at: workspace.now().toISOString() })
      .where((is) => is.and({ workspace_id: workspace.id, id }))
      .where('dismissed_at', 'is', null)
      .returningAll()
      .executeTakeFirst(),
  );
  const row = await alertsIn(workspace.store).selectAll().where('id', '=', id).executeTakeFirst();
  return row && recordOf(row);
}
