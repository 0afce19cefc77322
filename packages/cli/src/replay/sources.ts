import { actionIn, scanCalls } from '@checkrein/control-plane';
import type { Call, Decision } from '@checkrein/hooks-core';
import { type RecordedCall, TranscriptReader } from '@checkrein/hooks-core/transcripts';
import { isIncognito } from '@checkrein/sdk/acts';
import type { StateLayout } from '@checkrein/sdk/local';
import { SELF_TEST_SESSION } from '@checkrein/sdk/local';
import { statOf } from '@checkrein/sdk/world';
import { recordsOf } from './lines.ts';
import { isOneDocument, projectBeside } from './transcript-files.ts';

export interface PastCall extends Omit<RecordedCall, 'key'> {
  /** What the ledger says was decided. */
  decided?: Decision;
}

/** `damaged`: a line or call that cannot be read. `oversized`: past the limit, or cut short by the ledger. */
export type Skip = 'damaged' | 'oversized' | 'unreadableFiles';

export interface Listener {
  call(past: PastCall): Promise<void>;
  skip(why: Skip): void;
  /** `share` runs from 0 to 1, where the source knows its size. */
  progress(share?: number): void;
}

const REMEMBERED_CALLS = 50_000;

/** Hosts write a record again when it changes, and copy it when a session is resumed. Only recent ones are remembered. */
function repeatTest(): (key: string) => boolean {
  let [recent, older] = [new Set<string>(), new Set<string>()];
  return (key) => {
    if (recent.has(key) || older.has(key)) return true;
    if (recent.add(key).size >= REMEMBERED_CALLS) [recent, older] = [new Set(), recent];
    return false;
  };
}

/** `cwd` serves a transcript whose folder is not known. */
export async function readTranscripts(files: string[], since: number, listener: Listener, cwd?: string): Promise<void> {
  const current = files.filter((file) => !((statOf(file)?.mtimeMs ?? since) < since));
  const total = current.reduce((sum, file) => sum + (statOf(file)?.size ?? 0), 0);
  const isRepeat = repeatTest();
  let done = 0;
  const onRead = (bytes: number) => {
    done += bytes;
    listener.progress(Math.min(1, done / total));
  };

  async function readOne(file: string): Promise<void> {
    const reader = new TranscriptReader(projectBeside(file) ?? cwd);
    for await (const records of recordsOf(file, isOneDocument(file), onRead)) {
      for (const record of records) {
        if (record === undefined) listener.skip('oversized');
        for (const past of reader.read(record ?? '')) {
          if (!past) listener.skip('damaged');
          else if (!(past.at < since) && !isRepeat(past.key)) await listener.call(past);
        }
      }
    }
  }

  for (const file of current) {
    await readOne(file).catch((error: NodeJS.ErrnoException) => {
      if (error.syscall !== 'open' && error.syscall !== 'read') throw error;
      listener.skip('unreadableFiles');
    });
  }
}

export function readLedgerCalls(layout: StateLayout, since: number, listener: Listener): Promise<void> {
  return scanCalls(layout, new Date(since).toISOString(), (entry) => {
    listener.progress();
    if (entry?.session.startsWith(SELF_TEST_SESSION) || isIncognito(entry?.session)) return;
    if (entry?.truncated && entry.action !== 'spawn') return listener.skip('oversized');
    const action = entry && actionIn(entry);
    if (!entry || !action) return listener.skip('damaged');
    const { agent, session, parent, tool, project, decision, goal, actionType } = entry;
    // A call that named no folder was judged as if in a project of which nothing is known.
    const cwd = entry.cwd || '/workspace';
    const intent = goal ? { goal, type: actionType } : undefined;
    const call: Call = { agent, session, parent, cwd, tool, action, intent, unguardedInput: /^codex\b/.test(agent) };
    return listener.call({ call, at: Date.parse(entry.at), startFolder: project ?? cwd, decided: decision });
  });
}
