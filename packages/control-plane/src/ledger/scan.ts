import type { Action } from '@checkrein/hooks-core';
import type { StateLayout } from '@checkrein/sdk/local';
import { sql } from 'kysely';
import { spooledDrafts } from '../spool/spool.ts';
import type { EntryRow } from '../storage/schema.ts';
import { readSqlite } from '../storage/sqlite.ts';
import type { Entry } from './entry.ts';
import { entryOf } from './row.ts';

const PAGE = 500;

type Place = Pick<EntryRow, 'at' | 'seq'>;

/** Visits each judged call from `since` on, oldest first, a page at a time. A damaged one is `undefined`. It needs no daemon. */
export async function scanCalls(
  layout: StateLayout,
  since: string,
  visit: (entry: Entry | undefined) => unknown,
): Promise<void> {
  const waiting = new Map<string, Entry>();
  for (const draft of spooledDrafts(layout))
    if (draft.kind === 'call' && draft.at >= since) waiting.set(draft.id, draft);
  await readSqlite(layout.database, async ({ db, workspace }) => {
    const calls = db
      .selectFrom('ledger_entries')
      .selectAll()
      .where('workspace_id', '=', workspace)
      .where('kind', '=', 'call');
    const pageAfter = ({ at, seq }: Place): Promise<EntryRow[]> =>
      calls.where(sql<boolean>`(at, seq) > (${at}, ${seq})`).orderBy('at').orderBy('seq').limit(PAGE).execute();
    for (let last: Place | undefined = { at: since, seq: -1 }; last; ) {
      const rows: EntryRow[] = await pageAfter(last);
      for (const row of rows) {
        waiting.delete(row.id);
        let entry: Entry | undefined;
        try {
          entry = entryOf(row);
        } catch {
          // The visitor counts it.
        }
        await visit(entry);
      }
      last = rows.at(PAGE - 1);
    }
  });
  for (const entry of waiting.values()) await visit(entry);
}

function toolAction({ action, tool, input }: Entry): Action | undefined {
  try {
    const [, server = '', name = tool] = /^mcp__?([^_].*?)(?:__|_(?!.*__))(.+)/.exec(tool) ?? [];
    const given: unknown = JSON.parse(input || 'null');
    return action === 'mcp' ? { kind: 'mcp', server, tool: name, input: given } : { kind: 'other', input: given };
  } catch {
    return undefined;
  }
}

/** The reverse of `inputOf`, as far as the ledger kept the action. Nothing if that cannot be read. */
export function actionIn(entry: Entry): Action | undefined {
  const { action: kind, input } = entry;
  switch (kind) {
    case 'shell':
      return { kind, command: input };
    case 'read':
    case 'delete':
    case 'write':
    case 'edit':
      return { kind, path: input };
    case 'patch':
      return { kind, text: input };
    case 'fetch':
      return { kind, url: input };
    case 'sql':
      return { kind, statement: input };
    case 'spawn':
      return { kind, prompt: input };
    default:
      return toolAction(entry);
  }
}
