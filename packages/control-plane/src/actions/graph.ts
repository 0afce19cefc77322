import type { ActionGraph, AssumptionRecord } from '@checkrein/sdk/wire';
import { assumptionsOf } from '../assumptions/assumptions.ts';
import { namesIncognito } from '../incognito/action-rows.ts';
import type { Store } from '../storage/schema.ts';
import { after, HOUR_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { ActionRow } from './action-row.ts';
import { actionsIn } from './action-table.ts';
import { currentAction } from './sweep.ts';

const MAX_ANCESTORS = 50;
const MAX_CHILDREN = 500;
/** On each side in time. */
const MAX_NEIGHBOURS = 10;

type Node = ActionGraph['nodes'][number];
type Edge = ActionGraph['edges'][number];

const listed = (store: Store) =>
  actionsIn(store).where((row) => row.or([row('session_id', 'is', null), row.not(namesIncognito('session_id'))]));

const nodeIdOf = ({ action_id }: Pick<ActionRow, 'action_id'>) => `action:${action_id}`;

const actionNode = (row: ActionRow, isRoot: boolean): Node => ({
  id: nodeIdOf(row),
  type: 'action',
  label: row.declared_goal,
  status: row.status,
  riskScore: row.risk_score,
  agentId: row.agent_id,
  agentName: row.agent_name,
  actionType: row.action_type,
  timestamp: row.timestamp_start ?? row.created_at,
  isRoot,
  meta: { error_message: row.error_message, parent_action_id: row.parent_action_id },
});

function assumptionNode({
  assumption_id,
  assumption,
  validated,
  invalidated,
  invalidated_reason,
  created_at,
}: AssumptionRecord): Node {
  const status = invalidated ? 'invalidated' : validated ? 'validated' : 'unresolved';
  const meta = { invalidated_reason, created_at };
  return { id: `assumption:${assumption_id}`, type: 'assumption', label: assumption, status, meta };
}

const edge = (type: Edge['type'], source: string, target: string, label: string): Edge => ({
  id: `edge:${type}:${source}->${target}`,
  source,
  target,
  type,
  label,
});

/** Nearest first. A parent's id is the caller's word, so it may name nothing, or lead round in a circle. */
async function ancestorsOf(store: Store, root: ActionRow, limit: number): Promise<ActionRow[]> {
  const chain = [root];
  while (chain.length <= limit) {
    const id = chain.at(-1)?.parent_action_id;
    if (!id || chain.some(({ action_id }) => action_id === id)) break;
    const parent = await listed(store).where('action_id', '=', id).executeTakeFirst();
    if (!parent) break;
    chain.push(parent);
  }
  return chain.slice(1);
}

/** What the same agent did just before and after. */
async function neighboursOf(store: Store, { action_id, agent_id, created_at }: ActionRow): Promise<ActionRow[]> {
  const own = listed(store).where('agent_id', '=', agent_id).where('action_id', '!=', action_id).limit(MAX_NEIGHBOURS);
  const time = new Date(created_at);
  const earlier = own.where('created_at', '<', created_at).where('created_at', '>=', after(time, -HOUR_MS));
  const later = own.where('created_at', '>=', created_at).where('created_at', '<=', after(time, HOUR_MS));
  return [
    ...(await earlier.orderBy('created_at', 'desc').execute()).reverse(),
    ...(await later.orderBy('created_at').execute()),
  ];
}

/** An action with its ancestors, children, neighbours and assumptions. @throws a 404 if there is none. */
export async function actionGraph(workspace: Workspace, id: string): Promise<ActionGraph> {
  const { store } = workspace;
  const root = await currentAction(workspace, id);
  const ancestors = await ancestorsOf(store, root, MAX_ANCESTORS + 1);
  const children = await listed(store)
    .where('parent_action_id', '=', id)
    .orderBy('created_at')
    .limit(MAX_CHILDREN + 1)
    .execute();
  const kin = [root, ...ancestors.slice(0, MAX_ANCESTORS), ...children.slice(0, MAX_CHILDREN)];
  const family = new Map(kin.map((row) => [row.action_id, row]));
  const neighbours = (await neighboursOf(store, root)).filter(({ action_id }) => !family.has(action_id));
  const assumptions = (await assumptionsOf(store, id)).map(assumptionNode);
  const descent = [...family.values()].flatMap((row) => {
    const parent = family.get(row.parent_action_id ?? '');
    return parent && parent !== row ? [edge('parent_child', nodeIdOf(parent), nodeIdOf(row), 'spawned')] : [];
  });
  return {
    rootActionId: id,
    nodes: [...[...family.values(), ...neighbours].map((row) => actionNode(row, row.action_id === id)), ...assumptions],
    edges: [
      ...descent,
      ...neighbours.map((row) => edge('related', nodeIdOf(root), nodeIdOf(row), 'correlated')),
      ...assumptions.map((node) => edge('assumption_of', node.id, nodeIdOf(root), node.status)),
    ],
    truncated: ancestors.length > MAX_ANCESTORS || children.length > MAX_CHILDREN,
  };
}
