import { createHash } from 'node:crypto';
import type { CheckpointRow, EntryRow } from '../storage/schema.ts';
import { isSignedBy, type WriterKey } from './writer-key.ts';

/** A place in one writer's chain. */
export interface Link {
  seq: number;
  hash: string;
}

export const START: Link = { seq: 0, hash: '0'.repeat(64) };

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Covers every column. */
export function hashOf(row: Omit<EntryRow, 'hash'>): string {
  const { previous, workspace_id, writer, id, at, kind, agent, session, decision, ask_key } = row;
  const numbers = [row.seq, row.total_bytes];
  const columns = [previous, workspace_id, writer, ...numbers, id, at, kind, agent, session, decision, ask_key];
  return sha256(`${JSON.stringify([...columns, row.action_type, row.decision_kind])}\n${row.body}`);
}

type Unsigned = Omit<CheckpointRow, 'signature' | 'signer'>;

const signedText = ({ workspace_id, writer, seq, kind, hash }: Unsigned) =>
  JSON.stringify([workspace_id, writer, seq, kind, hash]);

export const signCheckpoint = (key: WriterKey, row: Unsigned): CheckpointRow => ({
  ...row,
  signature: key.sign(signedText(row)),
  signer: key.writer === row.writer ? null : key.writer,
});

/** Only a chain's own writer can vouch for its entries. */
export const isGenuine = (row: CheckpointRow): boolean =>
  isSignedBy((row.kind === 'pruned' && row.signer) || row.writer, signedText(row), row.signature);
