import type { ControlState } from '@checkrein/hooks-core';
import type { ImportRequest, ImportResult } from '@checkrein/sdk/wire';
import { MAX_CAPABILITIES } from '../capabilities/capability-table.ts';
import { secretsNamedBy } from '../capabilities/prepare.ts';
import { MAX_GRANTS } from '../controls/grants.ts';
import { MAX_LEARNED } from '../controls/lessons.ts';
import { ApiError } from '../http/api-error.ts';
import { draftChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Signer } from '../ledger/entry.ts';
import { refreshCopy } from '../policy/policy-source.ts';
import { MAX_POLICIES } from '../policy/policy-table.ts';
import { isDuplicate } from '../storage/conflict.ts';
import { newId } from '../storage/ids.ts';
import type { Store } from '../storage/schema.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { describePlan, type ImportPlan, planImport } from './import-plan.ts';

function refuseOver(count: number, most: number, what: string): void {
  if (count > most) throw new ApiError(409, `That would make ${count} ${what}, and the limit is ${most}`);
}

async function writeRows({ db, workspace: workspace_id }: Store, plan: ImportPlan, by: Signer, at: string) {
  if (plan.policy) {
    const { text, document, base } = plan.policy;
    const version = {
      version: base + 1,
      text,
      hash: sha256(text),
      document: JSON.stringify(document),
      note: 'Imported',
    };
    await db
      .insertInto('policy_versions')
      .values({ ...version, workspace_id, created_by: by.name, created_at: at })
      .execute();
  }
  for (const { rules, agent_ids, ...policy } of plan.policies) {
    const lists = { rules: JSON.stringify(rules), agent_ids: agent_ids ? JSON.stringify(agent_ids) : null };
    const fields = { ...policy, ...lists, revision: newId('r', 16), updated_at: at };
    await db
      .insertInto('policies')
      .values({ ...fields, workspace_id, id: newId('gp', 24), created_by: by.id, created_at: at })
      .onConflict((conflict) => conflict.columns(['workspace_id', 'name']).doUpdateSet(fields))
      .execute();
  }
  for (const capability of plan.capabilities) {
    const fields = {
      slug: capability.slug,
      definition: JSON.stringify(capability),
      failures: 0,
      last_call_at: null,
      updated_at: at,
    };
    await db
      .insertInto('capabilities')
      .values({ ...fields, workspace_id, id: newId('cap'), created_at: at })
      .onConflict((conflict) => conflict.columns(['workspace_id', 'slug']).doUpdateSet(fields))
      .execute();
  }
  for (const [table, most] of [
    ['policies', MAX_POLICIES],
    ['capabilities', MAX_CAPABILITIES],
  ] as const) {
    const rows = await db.selectFrom(table).select('id').where('workspace_id', '=', workspace_id).execute();
    refuseOver(rows.length, most, table);
  }
}

/** On a laptop the controls are files, outside the transaction. They go first, and are taken back if it fails. */
async function apply(workspace: Workspace, plan: ImportPlan, by: Signer, changes: string[]): Promise<void> {
  const { guard, ledger, now, events } = workspace;
  const { controls } = guard.records;
  const added = new Set([...plan.learned, ...plan.grants].map(({ id }) => id));
  const change = (update: (state: ControlState) => Partial<ControlState>) => added.size > 0 && controls.change(update);
  const entry = draftChange(by, 'config.import', { changes });
  try {
    await change((state) => {
      const [learned, grants] = [
        [...state.learned, ...plan.learned],
        [...state.grants, ...plan.grants],
      ];
      refuseOver(learned.length, MAX_LEARNED, 'learned rules');
      refuseOver(grants.length, MAX_GRANTS, 'grants');
      return { learned, grants };
    });
    await ledger.commit(async (store, record) => {
      await writeRows(store, plan, by, now().toISOString());
      record(entry);
    });
  } catch (error) {
    const isOld = ({ id }: { id: string }) => !added.has(id);
    await change(({ learned, grants }) => ({ learned: learned.filter(isOld), grants: grants.filter(isOld) }));
    throw isDuplicate(error) ? new ApiError(409, 'The policy was changed meanwhile. Import again') : error;
  }
  guard.workspacePolicies.changed();
  await refreshCopy(workspace);
  for (const topic of ['policy', 'capability', 'grant'])
    events.publish(`${topic}.updated`, { change: 'config.import', entry_id: entry.id });
}

export async function importBundle(workspace: Workspace, by: Signer, request: ImportRequest): Promise<ImportResult> {
  const plan = await planImport(workspace, request);
  const changes = describePlan(plan, request.bundle);
  const applied = !request.dry_run && changes.length > 0;
  if (applied) await apply(workspace, plan, by, changes);
  const secrets = new Set(
    plan.capabilities.flatMap(({ invocation_schema: call }) => (call ? [...secretsNamedBy(call)] : [])),
  );
  const to_do = [
    ...[...secrets].map((name) => `Have ${name} in the vault: checkrein vault set ${name}`),
    ...request.bundle.removed
      .filter((place) => !place.includes('.request_mapping.'))
      .map((place) => `A credential was taken out of ${place}.`),
  ];
  return { changes, to_do, applied };
}
