import { actionOf } from '@checkrein/sdk/acts';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { emptyLogAfter, eraseIfSettled } from '../incognito/action-rows.ts';
import { draftEntry, inputOf } from '../ledger/draft.ts';
import type { Entry } from '../ledger/entry.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type ActionRow, actionRecord, fromJson } from './action-row.ts';

export const actionsIn = ({ db, workspace }: Store) =>
  db.selectFrom('actions').selectAll().where('workspace_id', '=', workspace);

export const storedAction = (store: Store, id: string): Promise<ActionRow | undefined> =>
  actionsIn(store).where('action_id', '=', id).executeTakeFirst();

type Happening = Pick<Entry, 'kind' | 'decision' | 'event' | 'by' | 'note'> & Partial<Pick<Entry, 'findings'>>;

/** A hook's act holds what a file tool would write, which the ledger does not keep. Its goal has the call's own input. */
function inputOfRow({ act: stored, origin, declared_goal }: ActionRow): string {
  const act = fromJson(stored);
  if (!act) return declared_goal;
  const lead = `${act.name}: `;
  const isHooks = origin === 'hook' && act.kind === 'tool' && declared_goal.startsWith(lead);
  return isHooks ? declared_goal.slice(lead.length) : inputOf(actionOf(act));
}

/** The ledger's entry for something that happened to an action. */
export function entryAbout(row: ActionRow, happening: Happening): Entry {
  const act = fromJson(row.act);
  return draftEntry({
    agent: row.agent_id,
    session: row.session_id ?? '',
    cwd: row.cwd ?? '',
    tool: act?.name ?? act?.kind ?? row.action_type,
    input: inputOfRow(row),
    about: row.action_id,
    findings: [],
    ...happening,
  });
}

interface Change {
  /** The state in which the action must still be. */
  when(row: ExpressionBuilder<{ actions: ActionRow }, 'actions'>): Expression<SqlBool>;
  set: Partial<ActionRow>;
  happening?: Happening;
  /** More work for the same transaction. A throw undoes the change. */
  also?(store: Store): Promise<void>;
  /** False for a change that a power cut may undo without harm. */
  synced?: boolean;
}

/**
 * One conditional update, on the disk together with its ledger entry before anyone hears of it.
 * Returns nothing if the action is no longer in that state, which is how every race is lost.
 */
export async function changeAction(workspace: Workspace, id: string, change: Change): Promise<ActionRow | undefined> {
  const changed = await workspace.ledger.commit(async (store, record) => {
    const row = await store.db
      .updateTable('actions')
      .set({ ...change.set, updated_at: workspace.now().toISOString() })
      .where('workspace_id', '=', store.workspace)
      .where('action_id', '=', id)
      .where(change.when)
      .returningAll()
      .executeTakeFirst();
    if (!row) return undefined;
    await change.also?.(store);
    if (change.happening) record(entryAbout(row, change.happening));
    return eraseIfSettled(store, row);
  }, change);
  if (changed) await emptyLogAfter(workspace.store, changed);
  if (changed) workspace.events.publish('action.updated', actionRecord(changed));
  return changed;
}
