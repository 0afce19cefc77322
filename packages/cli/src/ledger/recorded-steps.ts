import type { LedgerEntry } from '@checkrein/control-plane';
import { type Action, explain, judge, type Language } from '@checkrein/hooks-core';
import { type Machine, realWorld } from '@checkrein/sdk/world';

/** As much of the action as the ledger keeps. */
function recordedAction({ action: kind, input }: LedgerEntry): Action | undefined {
  if (kind === 'shell') return { kind, command: input };
  if (kind === 'read' || kind === 'write' || kind === 'edit' || kind === 'delete') return { kind, path: input };
  if (kind === 'patch') return { kind, text: input };
  if (kind === 'fetch') return { kind, url: input };
  return kind === 'sql' ? { kind, statement: input } : undefined;
}

/** What a call that was stopped would do, worked out again from its entry. */
export function stepsOf(entry: LedgerEntry, machine: Machine, language: Language): string[] | undefined {
  const { agent, session, cwd, tool, decision, project } = entry;
  const action = decision === 'ask' || decision === 'deny' ? recordedAction(entry) : undefined;
  if (!action || entry.truncated) return undefined;
  const { effects } = judge({ agent, session, cwd, tool, action }, { world: realWorld(machine, project) });
  return explain(effects, language);
}
