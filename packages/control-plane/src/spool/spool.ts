import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';
import { statOf } from '@checkrein/sdk/world';
import type { Draft } from '../ledger/entry.ts';
import type { Session } from '../sessions/session.ts';
import { journalledDrafts } from './journal-file.ts';

/** What could not be written to the database. Each item is a file, so writers need no lock. */
interface Items {
  entry: Draft;
  session: Session;
}

const MAX_FILES = 50_000;
/** A running daemon takes items every two seconds. */
const STUCK_MS = 60_000;

const namesIn = (layout: StateLayout) => (existsSync(layout.spool) ? readdirSync(layout.spool) : []);
const pathOf = (layout: StateLayout, kind: keyof Items, name: string) => join(layout.spool, `${name}.${kind}`);

function put<Kind extends keyof Items>(layout: StateLayout, kind: Kind, name: string, item: Items[Kind]): void {
  if (namesIn(layout).length >= MAX_FILES) throw new Error(`${layout.spool} is full, as the daemon cannot start`);
  mkdirSync(layout.spool, { recursive: true, mode: 0o700 });
  const path = pathOf(layout, kind, name);
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, JSON.stringify(item), { mode: 0o600 });
  renameSync(draft, path);
}

/** Nothing if the file is damaged, or if the daemon has just taken it. */
function read<Item extends { id: string }>(path: string): Item | undefined {
  try {
    const item = JSON.parse(readFileSync(path, 'utf8'));
    return typeof item.id === 'string' ? item : undefined;
  } catch {
    return undefined;
  }
}

/** Oldest first. Call `remove` once the item is safe in the database. */
export function* spooled<Kind extends keyof Items>(layout: StateLayout, kind: Kind) {
  const names = namesIn(layout).filter((name) => name.endsWith(`.${kind}`));
  for (const name of names.sort()) {
    const path = join(layout.spool, name);
    const item = read<Items[Kind]>(path);
    if (item) yield { item, remove: () => rmSync(path, { force: true }) };
  }
}

/** The entries that may not be in the database yet. Read them before it, and one that moves meanwhile is not missed. */
export function spooledDrafts(layout: StateLayout): Draft[] {
  const journalled = journalledDrafts(layout);
  const drafts = [...Array.from(spooled(layout, 'entry'), ({ item }) => item), ...journalled];
  return [...new Map(drafts.map((draft) => [draft.id, draft])).values()];
}

/** How many items wait, and whether the first has waited too long. */
export function countSpooled(layout: StateLayout): { waiting: number; isStuck: boolean } {
  const names = namesIn(layout).filter((name) => /\.(?:entry|session)$/.test(name));
  const [first] = names.sort();
  const writtenAt = first && statOf(join(layout.spool, first))?.mtimeMs;
  return { waiting: names.length, isStuck: Boolean(writtenAt && Date.now() - writtenAt > STUCK_MS) };
}

export function spoolDraft(layout: StateLayout, draft: Draft): void {
  // An approval from the same millisecond must still sort after its ask.
  put(layout, 'entry', `${Date.parse(draft.at)}-${Number(draft.kind === 'approval')}-${draft.id}`, draft);
}

export const spoolSession = (layout: StateLayout, session: Session): void =>
  put(layout, 'session', session.id, session);

export const spooledSession = (layout: StateLayout, id: string): Session | undefined =>
  read(pathOf(layout, 'session', id));
