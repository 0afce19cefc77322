import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Store } from '../storage/schema.ts';

export interface PolicyRow {
  workspace_id: string;
  id: string;
  name: string;
  policy_type: string;
  /** JSON, as is `agent_ids`. */
  rules: string;
  active: number;
  agent_ids: string | null;
  created_by: string;
  created_at: string;
  updated_at: string;
  /** New with each write. */
  revision: string;
}

/** Where a workspace's policies and their inputs are read. */
export interface WorkspacePolicySource {
  /** Cheap, and different whenever `rows` is. */
  fingerprint(): Promise<string>;
  /** The active policies. */
  rows(): Promise<PolicyRow[]>;
  /** When the agent's newest `most` calls after `since` were judged, newest first. */
  timesSince(agent: string, since: Date, most: number): Promise<number[]>;
}

export function policiesInDatabase({ db, workspace }: Store): WorkspacePolicySource {
  const active = db
    .selectFrom('policies')
    .where('workspace_id', '=', workspace)
    .where('active', '=', 1)
    .orderBy('created_at')
    .orderBy('id');
  return {
    fingerprint: async () => (await active.select('revision').execute()).map(({ revision }) => revision).join(),
    rows: () => active.selectAll().execute(),
    async timesSince(agent, since, most) {
      const calls = await db
        .selectFrom('ledger_entries')
        .select('at')
        .where('workspace_id', '=', workspace)
        .where('agent', '=', agent)
        .where('at', '>', since.toISOString())
        .where('action_type', 'is not', null)
        .where('kind', '=', 'call')
        .orderBy('at', 'desc')
        .limit(most)
        .execute();
      return calls.map(({ at }) => Date.parse(at));
    },
  };
}

const copyIn = (folder: string) => join(folder, 'workspace-policies.json');

/** The daemon's copy of its policies, for whatever judges without it. It has no ledger to count calls in. */
export function policiesInCopy(folder: string): WorkspacePolicySource {
  const read = () => (existsSync(copyIn(folder)) ? readFileSync(copyIn(folder), 'utf8') : '[]');
  return { fingerprint: async () => read(), rows: async () => JSON.parse(read()), timesSince: async () => [] };
}

export function saveCopy(folder: string, rows: readonly PolicyRow[]): void {
  const path = copyIn(folder);
  if (rows.length === 0) {
    rmSync(path, { force: true });
    return;
  }
  writeFileSync(`${path}.new`, JSON.stringify(rows), { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}
