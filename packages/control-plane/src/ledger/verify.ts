import type { CheckpointRow, EntryRow, Store } from '../storage/schema.ts';
import { hashOf, type Link, START, signedText } from './chain.ts';
import { isSignedBy } from './writer-key.ts';

export interface LedgerProblem {
  /** `unproven`: a signature or the record of the newest entry is missing or false. */
  kind: 'edited' | 'removed' | 'reordered' | 'unproven';
  /** The place in the chain at which it goes wrong. */
  seq: number;
  /** The entry, unless it is gone. */
  id?: string;
  /** A whole sentence. */
  message: string;
}

export interface ChainReport {
  entries: number;
  checkpoints: number;
  /** How many entries the size and age caps have dropped. */
  pruned: number;
  /** Earliest first. */
  problems: LedgerProblem[];
}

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

/** Checks one writer's chain against its signed checkpoints and against `head`, its newest link on record. */
export async function verifyChain({ db, workspace }: Store, writer: string, head?: Link): Promise<ChainReport> {
  const chain = db.selectFrom('ledger_entries').where('workspace_id', '=', workspace).where('writer', '=', writer);
  const checkpoints = await db
    .selectFrom('ledger_checkpoints')
    .selectAll()
    .where('workspace_id', '=', workspace)
    .where('writer', '=', writer)
    .orderBy('seq')
    .execute();
  const problems: LedgerProblem[] = [];
  const isSigned = (row: CheckpointRow) => isSignedBy(writer, signedText(row), row.signature);

  const base: Link = checkpoints.findLast((row) => row.kind === 'pruned' && isSigned(row)) ?? START;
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
    page = await chain.selectAll().where('seq', '>', prior.seq).orderBy('seq').limit(PAGE).execute();
  }

  // The newest signature vouches for everything before it, so the others are checked only if it fails.
  const newest = reached.at(-1);
  const forged = newest && !isSigned(newest) ? reached.find((row) => !isSigned(row)) : undefined;
  if (forged) note(unproven(forged.seq, `The checkpoint at entry ${forged.seq} has a false signature.`));
  const end = Math.max(head?.seq ?? 0, forged ? 0 : (newest?.seq ?? 0));
  if (end > prior.seq) note(removed(prior, end));
  if (!head) {
    const message = `The record of the newest entry is missing or false, so entries after ${prior.seq} may be gone.`;
    note(unproven(prior.seq + 1, message));
  }
  return {
    entries,
    checkpoints: checkpoints.length,
    pruned: base.seq,
    problems: problems.sort((a, b) => a.seq - b.seq),
  };
}
