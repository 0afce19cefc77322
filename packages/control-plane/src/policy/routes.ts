import { isAimedAt } from '@checkrein/hooks-core/policy';
import {
  type PolicyRecord,
  policyChange,
  policyQuery,
  policyRemoval,
  policyRequest,
  policyRow,
  simulation,
  simulationRequest,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import type { Principal } from '../access/principal.ts';
import { invalid, notFound } from '../http/api-error.ts';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { newId } from '../storage/ids.ts';
import { shown } from '../storage/rows.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { checkPolicy } from './check-policy.ts';
import { type PolicyRow, refreshCopy } from './policy-source.ts';
import { policyTable } from './policy-table.ts';
import { simulate } from './simulate.ts';

const PATH = '/api/policies';

const onWire = ({ revision: _, ...row }: PolicyRow): PolicyRecord => shown(row);
const agentsText = (agents: string[] | null | undefined) => (agents?.length ? JSON.stringify(agents) : null);

/** A webhook's path and query often hold its credential. */
function withoutWebhookPath(row: PolicyRow): PolicyRow {
  if (row.policy_type !== 'webhook_check') return row;
  const rules = JSON.parse(row.rules);
  return { ...row, rules: JSON.stringify({ ...rules, url: `${new URL(rules.url).origin}/…` }) };
}

async function announce(workspace: Workspace, by: Principal, change: string, rows: PolicyRow[]): Promise<void> {
  workspace.guard.workspacePolicies.changed();
  for (const { id, name, policy_type, rules, active, agent_ids } of rows.map(withoutWebhookPath)) {
    await recordChange(workspace, by, change, { id, name, policy_type, active, agent_ids, rules: JSON.parse(rules) });
  }
  await refreshCopy(workspace);
}

export const policiesDomain: Domain = {
  upkeep: refreshCopy,
  routes: [
    defineRoute({
      method: 'post',
      path: `${PATH}/simulate`,
      summary: 'Show what a policy would have made of recent calls',
      body: simulationRequest,
      responses: { 200: simulation },
      async handle({ body, workspace }) {
        const policy = await checkPolicy(workspace, body.policy_type, body.rules);
        return reply(await simulate(workspace, { ...policy, agents: body.agent_ids ?? [] }, body.days));
      },
    }),
    defineRoute({
      method: 'get',
      path: PATH,
      summary: 'List workspace policies, newest first',
      query: policyQuery,
      responses: { 200: z.object({ policies: z.array(policyRow) }) },
      async handle({ query: { agent_id }, principal, workspace }) {
        const rows = (await policyTable(workspace.store).list())
          .filter((row) => !agent_id || isAimedAt({ agents: JSON.parse(row.agent_ids ?? '[]') }, agent_id))
          .map((row) => (principal.role === 'admin' ? row : withoutWebhookPath(row)));
        return reply({ policies: rows.map(onWire) });
      },
    }),
    defineRoute({
      method: 'post',
      path: PATH,
      summary: 'Create a policy',
      admin: true,
      body: policyRequest,
      responses: { 201: z.object({ policy: policyRow, policy_id: z.string() }) },
      async handle({ body, principal, workspace }) {
        await checkPolicy(workspace, body.policy_type, body.rules);
        const at = workspace.now().toISOString();
        const row = await policyTable(workspace.store).insert({
          ...body,
          id: newId('gp', 24),
          rules: JSON.stringify(body.rules),
          agent_ids: agentsText(body.agent_ids),
          created_by: principal.id,
          created_at: at,
          updated_at: at,
        });
        await announce(workspace, principal, 'policy.create', [row]);
        return reply({ policy: onWire(row), policy_id: row.id }, 201);
      },
    }),
    defineRoute({
      method: 'patch',
      path: PATH,
      summary: 'Change a policy',
      admin: true,
      body: policyChange,
      responses: { 200: z.object({ policy: policyRow }) },
      async handle({ body: { id, ...change }, principal, workspace }) {
        if (Object.keys(change).length === 0) throw invalid('body: give name, rules, active or agent_ids');
        const table = policyTable(workspace.store);
        const stored = await table.find(id);
        if (stored && change.rules) await checkPolicy(workspace, stored.policy_type, change.rules);
        const row = await table.update(id, {
          ...change,
          rules: change.rules && JSON.stringify(change.rules),
          agent_ids: change.agent_ids === undefined ? undefined : agentsText(change.agent_ids),
          updated_at: workspace.now().toISOString(),
        });
        if (!row) throw notFound('Policy');
        await announce(workspace, principal, 'policy.update', [row]);
        return reply({ policy: onWire(row) });
      },
    }),
    defineRoute({
      method: 'delete',
      path: PATH,
      summary: 'Delete one policy or several',
      admin: true,
      query: policyRemoval,
      responses: {
        200: z.union([
          z.object({ deleted: z.literal(true), id: z.string() }),
          z.object({ deleted: z.number(), ids: z.array(z.string()) }),
        ]),
      },
      async handle({ query: { id, ids = '' }, principal, workspace }) {
        const rows = await policyTable(workspace.store).remove(id ? [id] : ids.split(',').map((one) => one.trim()));
        if (rows.length === 0) throw notFound('Policy');
        await announce(workspace, principal, 'policy.delete', rows);
        return reply(id ? { deleted: true, id } : { deleted: rows.length, ids: rows.map((row) => row.id) });
      },
    }),
  ],
};
