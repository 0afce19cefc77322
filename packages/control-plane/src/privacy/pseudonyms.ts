import { setImmediate as pause } from 'node:timers/promises';
import { pseudonymsIn, restorePseudonyms } from '@checkrein/hooks-core/privacy';
import type { Guard } from '../guard/guard.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import { after } from '../storage/times.ts';
import { keyFileIn, keysInFile, type MasterKeys, masterKeys } from '../vault/master-keys.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { type PseudonymRow, type PseudonymTable, pseudonymTable } from './pseudonym-table.ts';

const MAX_PSEUDONYMS = 200_000;
const KEEP_MS = 90 * 86_400_000;
/** About five milliseconds of work. */
const AT_A_TIME = 200;

/** Stores each value, encrypted, under its pseudonym. */
export async function keepPseudonyms(
  table: PseudonymTable,
  keys: MasterKeys,
  values: ReadonlyMap<string, string>,
  now: Date,
): Promise<void> {
  const pairs = [...values];
  for (let at = 0; at < pairs.length; at += AT_A_TIME) {
    if (at > 0) await pause();
    const some = pairs.slice(at, at + AT_A_TIME);
    await table.save(
      some.map(([pseudonym, value]) => ({ pseudonym, ...keys.seal(value, pseudonym), created_at: now.toISOString() })),
    );
  }
}

/** For hooks and the gateway, which run on the daemon's own machine. */
export async function keepLocally({ records, machine }: Guard, values: ReadonlyMap<string, string>): Promise<void> {
  if (records.pseudonyms)
    await keepPseudonyms(records.pseudonyms, keysInFile(keyFileIn(machine.stateFolder)), values, new Date());
}

export async function restoreText(workspace: Workspace, text: string) {
  const wanted = pseudonymsIn(text);
  const rows = await pseudonymTable(workspace.store).find(wanted);
  const keys = rows.length > 0 ? masterKeys(workspace) : undefined;
  const values = new Map(rows.map((row) => [row.pseudonym, keys?.open(row, row.pseudonym)]));
  return {
    text: restorePseudonyms(text, (pseudonym) => values.get(pseudonym)),
    restored: values.size,
    unknown: wanted.length - values.size,
  };
}

/** Drops old pseudonyms, and moves the rest to the newest master key, so that an older one can be retired. */
export async function tendPseudonyms(workspace: Workspace): Promise<void> {
  const table = pseudonymTable(workspace.store);
  const keyIds = await table.keyIds();
  if (keyIds.length === 0) return;
  await table.dropBefore(after(workspace.now(), -KEEP_MS));
  await keepNewest(workspace.store, 'pseudonyms', MAX_PSEUDONYMS);
  const keys = masterKeys(workspace);
  const resealed = (row: PseudonymRow) => ({ ...row, ...keys.seal(keys.open(row, row.pseudonym), row.pseudonym) });
  for (const id of keyIds.filter((id) => id !== keys.currentId && keys.has(id))) {
    for (let rows = await table.someSealedBy(id); rows.length > 0; rows = await table.someSealedBy(id)) {
      await table.save(rows.map(resealed));
      await pause();
    }
  }
}
