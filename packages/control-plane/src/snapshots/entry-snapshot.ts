import { undoIdOf } from '@checkrein/hooks-core';
import type { Entry } from '../ledger/entry.ts';
import { listSnapshots } from './listing.ts';
import { BEFORE_ITS_ENTRY_MS, commandOf } from './snapshots.ts';

/** A snapshot that only notes new files is stored after the reply. */
const AFTER_ITS_ENTRY_MS = 2000;

/** The snapshot that takes back what this entry tells of: a call that may have run, or an undo. */
export async function snapshotOf(entry: Entry, stateFolder: string): Promise<string | undefined> {
  const { kind, decision, agent, session, tool, input, findings, about } = entry;
  if (kind === 'config-change' && tool === 'undo') return about;
  if (kind !== 'call' || decision === 'deny') return undefined;
  const writtenAt = Date.parse(entry.at);
  const since = new Date(writtenAt - BEFORE_ITS_ENTRY_MS);
  const near = await listSnapshots(stateFolder, { session, since, until: new Date(writtenAt + AFTER_ITS_ENTRY_MS) });
  const distance = ({ at }: { at: string }) => Math.abs(Date.parse(at) - writtenAt);
  const relief = undoIdOf(findings);
  return near
    .filter((cause) => cause.agent === agent && cause.tool === tool && cause.command === commandOf(input))
    .filter(({ id }) => !relief || id === relief)
    .sort((a, b) => distance(a) - distance(b))[0]?.id;
}
