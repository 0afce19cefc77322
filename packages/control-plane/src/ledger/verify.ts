import { setImmediate as nextTurn } from 'node:timers/promises';
import type { LedgerProblem, LedgerReport } from '@checkrein/sdk/wire';
import type { EntryRow, Store } from '../storage/schema.ts';
import { hashOf, isGenuine, type Link, START } from './chain.ts';
import { writersIn } from './retention.ts';

type ChainReport = Pick<LedgerReport, 'entries' | 'checkpoints' | 'pruned' | 'problems'> & { prunedBy?: string | null };

/** For a chain whose newest link is not on record here: another server keeps that, or the chain is from an export. */
type NoHead = 'elsewhere' | 'exported';

const PAGE = 1000;
const MAX_PROBLEMS = 10;

type Place = Link & { id?: string };

const named = ({ seq, id }: Omit<Place, 'hash'>) => `Entry ${seq}${id ? ` (${id})` : ''}`;

function changed(kind: 'edited' | 'reordered', { seq, id }: Omit<Place, 'hash'>): LedgerProblem {
  return { kind, seq, id, message: `${named({ seq, id })} was ${kind === 'edited' ? kind : 'moved out of order'}.` };
}

function removed(after: Place, last: number): LedgerProblem {
  const seq = after.seq + 1;
  const what = last > seq ? `Entries ${seq} to ${last} were` : `Entry ${seq} was`;
  return { kind: 'removed', seq, message: `${what} removed${after.id ? `, after entry ${after.id}` : ''}.` };
}

const unproven = (seq: number, message: string): LedgerProblem => ({ kind: 'unproven', seq, message });

/**
 * Checks one writer's chain against its signed checkpoints and against `head`, its newest link on record.
 */
export async function verifyChain(
  { db, workspace }: Store,
  writer: string,
  recorded?: Link | NoHead,
): Promise<ChainReport> {
  const head = typeof recorded === 'string' ? undefined : recorded;
  const chain = db.selectFrom('ledger_entries').where('workspace_id', '=', workspace).where('writer', '=', writer);
  const checkpoints = await db
    .selectFrom('ledger_checkpoints')
    .selectAll()
    .where('workspace_id', '=', workspace)
    .where('writer', '=', writer)
    .orderBy('seq')
    .execute();
  const problems: LedgerProblem[] = [];

  const pruning = checkpoints.findLast((row) => row.kind === 'pruned' && isGenuine(row));
  const base: Link = pruning ?? START;
  const reached = checkpoints.filter((row) => row.kind === 'reached');
  const checkpointAt = new Map(reached.map((row) => [row.seq, row]));

  async function breakBefore(row: EntryRow & Link, prior: Place): Promise<LedgerProblem | undefined> {
    const intact = hashOf(row) === row.hash;
    const follows = row.previous === prior.hash;
    const inPlace = row.seq === prior.seq + 1;
    if (follows && inPlace) return intact ? undefined : changed('edited', row);
    if (follows) return intact ? removed(prior, row.seq - 1) : changed('reordered', row);
    const successor = await chain.select('id').where('previous', '=', prior.hash).executeTakeFirst();
    if (successor) return changed('reordered', { seq: prior.seq + 1, id: successor.id });
    if (!inPlace) return removed(prior, row.seq - 1);
    // The entry before was given a new hash to match its edit.
    if (intact) return changed('edited', prior);
    const renumbered = hashOf({ ...row, previous: prior.hash }) !== row.hash;
    return renumbered ? removed(prior, row.seq) : changed('edited', row);
  }

  let prior: Place = base;
  let vouchedFor = base.seq;
  let entries = 0;
  const note = (problem: LedgerProblem | undefined) => {
    if (problem && problems.at(-1)?.seq !== problem.seq) problems.push(problem);
  };
  /** Once a chain is hashed anew, only the last good checkpoint bounds the change. */
  const rewritten = (place: Place): LedgerProblem | undefined => {
    if (problems.length > 0) return undefined;
    const seq = vouchedFor + 1;
    if (seq === place.seq) return changed('edited', place);
    return { kind: 'edited', seq, message: `One of entries ${seq} to ${place.seq} was edited, and the rest rehashed.` };
  };

  let page = await chain.selectAll().orderBy('seq').limit(PAGE).execute();
  while (page.length > 0) {
    for (const row of page) {
      if (problems.length < MAX_PROBLEMS) note(await breakBefore(row, prior));
      const checkpoint = checkpointAt.get(row.seq);
      if (checkpoint?.hash === row.hash) vouchedFor = row.seq;
      else if (checkpoint) note(rewritten(row));
      if (head?.seq === row.seq && head.hash !== row.hash) note(rewritten(row));
      prior = row;
      entries++;
    }
    // A busy server adds entries for ever, and has other requests to answer.
    if (page.length < PAGE) break;
    await nextTurn();
    page = await chain.selectAll().where('seq', '>', prior.seq).orderBy('seq').limit(PAGE).execute();
  }

  // The newest signature vouches for everything before it, so the others are checked only if it fails.
  const newest = reached.at(-1);
  const forged = newest && !isGenuine(newest) ? reached.find((row) => !isGenuine(row)) : undefined;
  if (forged) note(unproven(forged.seq, `The checkpoint at entry ${forged.seq} has a false signature.`));
  const end = Math.max(head?.seq ?? 0, forged ? 0 : (newest?.seq ?? 0));
  if (end > prior.seq) note(removed(prior, end));
  if (recorded === 'exported' && problems.length === 0 && vouchedFor < prior.seq)
    note(unproven(vouchedFor + 1, `No signature covers entries ${vouchedFor + 1} to ${prior.seq}.`));
  if (!recorded) {
    const message = `The record of the newest entry is missing or false, so entries after ${prior.seq} may be gone.`;
    note(unproven(prior.seq + 1, message));
  }
  return {
    entries,
    checkpoints: checkpoints.length,
    pruned: base.seq,
    prunedBy: pruning?.signer,
    problems: problems.sort((a, b) => a.seq - b.seq),
  };
}

interface OwnChain {
  writer?: string;
  head?: Link;
  /** Without it, no other chain belongs in this database. */
  others?: NoHead;
}

/** Checks every chain of a workspace. Nothing may be pruned from `store` meanwhile. */
export async function verifyChains(store: Store, own: OwnChain): Promise<LedgerReport> {
  const others = (await writersIn(store)).filter((writer) => writer !== own.writer);
  const chains = own.writer ? [await verifyChain(store, own.writer, own.head)] : [];
  for (const writer of others) chains.push(await verifyChain(store, writer, own.others));
  const pruners = chains.flatMap(({ prunedBy }) => (prunedBy && prunedBy !== own.writer ? [prunedBy] : []));
  const problems = chains.flatMap((chain) => chain.problems);
  if (!own.others)
    problems.push(...pruners.map((key) => unproven(1, `Entries were dropped under the unknown key ${key}.`)));
  const total = (count: 'entries' | 'checkpoints' | 'pruned') => chains.reduce((sum, chain) => sum + chain[count], 0);
  return {
    ok: problems.length === 0,
    entries: total('entries'),
    checkpoints: total('checkpoints'),
    pruned: total('pruned'),
    spooled: 0,
    writer: own.writer,
    other_writers: [...new Set([...others, ...pruners])],
    problems,
  };
}
