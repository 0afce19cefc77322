import type { Finding } from '@checkrein/hooks-core';
import { INCOGNITO_PREFIX } from '@checkrein/sdk/acts';
import type { WireEntry } from '@checkrein/sdk/wire';
import type { Store } from '../../storage/schema.ts';
import type { LedgerEntry } from '../entry.ts';
import { entryRows, type FoundRow, startsWith } from '../entry-rows.ts';
import { entryOf } from '../row.ts';

export const visibleRows = (store: Store) =>
  entryRows(store).where((row) => row.not(startsWith('session', INCOGNITO_PREFIX)));

/** One damaged row must not hide the others. */
export function readableEntry(row: FoundRow): LedgerEntry {
  const blank = { cwd: '', tool: '', input: '', findings: [] };
  try {
    return { ...blank, ...entryOf(row) };
  } catch (error) {
    return { ...blank, ...entryOf({ ...row, body: '{}' }), note: (error as Error).message };
  }
}

const wireFinding = ({ highRisk, relievedBy, path, command, failed, ungrantable, ...finding }: Finding) => ({
  ...finding,
  high_risk: highRisk,
  relieved_by: relievedBy,
});

export function wireEntry(row: FoundRow): WireEntry {
  const entry = readableEntry(row);
  return {
    id: row.id,
    seq: row.seq,
    at: row.at,
    kind: entry.kind,
    decision: row.decision,
    decision_kind: row.decision_kind,
    approved: row.kind === 'call' && row.decision === 'ask' ? row.approval !== null : null,
    agent: row.agent,
    session: row.session || null,
    device: entry.device ?? null,
    cwd: entry.cwd || null,
    tool: entry.tool,
    input: entry.input,
    truncated: entry.truncated ?? false,
    goal: entry.goal ?? null,
    risk: entry.risk ?? null,
    findings: entry.findings.map(wireFinding),
    about: entry.about ?? null,
    event: entry.event ?? null,
    by: entry.by?.name ?? null,
    note: entry.note ?? null,
  };
}
