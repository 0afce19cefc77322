import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PolicyDocument } from '@checkrein/hooks-core';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';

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

/** One version of the workspace's policy file. */
export interface PolicyVersionRow {
  workspace_id: string;
  version: number;
  text: string;
  /** The text as it was read, in JSON, so that judging needs no YAML parser. */
  document: string;
  hash: string;
  note: string;
  created_by: string;
  created_at: string;
}

/** What is in force in a workspace. */
export interface PoliciesInForce {
  rows: PolicyRow[];
  document?: PolicyDocument;
}

/** Where a workspace's policies and their inputs are read. */
export interface WorkspacePolicySource {
  /** Cheap, and different whenever what `read` gives is. */
  fingerprint(): Promise<string>;
  read(): Promise<PoliciesInForce>;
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
  const newest = db
    .selectFrom('policy_versions')
    .where('workspace_id', '=', workspace)
    .orderBy('version', 'desc')
    .limit(1);
  // One query, as the first hook of each second waits for it.
  const revisions = db
    .selectFrom(active.select('revision').as('rows'))
    .select('revision')
    .unionAll(db.selectFrom(newest.select('hash').as('newest')).select('hash as revision'))
    .compile();
  return {
    fingerprint: async () => (await db.executeQuery(revisions)).rows.map(({ revision }) => revision).join(),
    async read() {
      const file = await newest.select('document').executeTakeFirst();
      return { rows: await active.selectAll().execute(), document: file && JSON.parse(file.document) };
    },
    async timesSince(agent, since, most) {
      const calls = await db
        .selectFrom('ledger_entries')
        .select('at')
        .where('workspace_id', '=', workspace)
        .where('agent', '=', agent)
        .where('at', '>', since.toISOString())
        .where('action_type', 'is not', null)
        .where('kind', '=', 'call')
        // A laptop counts its own calls, and could ship any under another agent's name.
        .where('body', 'not like', '%"device":{%')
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
  const read = () => (existsSync(copyIn(folder)) ? readFileSync(copyIn(folder), 'utf8') : '{"rows":[]}');
  return { fingerprint: async () => read(), read: async () => JSON.parse(read()), timesSince: async () => [] };
}

export async function refreshCopy({ guard, folder }: Workspace): Promise<void> {
  if (guard.machine.remote) return;
  const path = copyIn(folder);
  const inForce = await guard.workspacePolicies.source.read();
  if (inForce.rows.length === 0 && !inForce.document) return rmSync(path, { force: true });
  writeFileSync(`${path}.new`, JSON.stringify(inForce), { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}
