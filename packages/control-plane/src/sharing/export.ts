import { existsSync, readFileSync } from 'node:fs';
import type { PolicyDocument } from '@checkrein/hooks-core';
import { isOrDescendsFrom, mergePolicy, parsePolicy } from '@checkrein/hooks-core/policy';
import { stateLayout } from '@checkrein/sdk/local';
import type { Bundle } from '@checkrein/sdk/wire';
import { capabilityTable, definitionOf } from '../capabilities/capability-table.ts';
import { ApiError } from '../http/api-error.ts';
import type { TEST_PLACE } from '../policy/check-policy.ts';
import { readVersion } from '../policy/document-versions.ts';
import type { PolicyRow } from '../policy/policy-source.ts';
import { policyTable } from '../policy/policy-table.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import { anonymised } from './anonymise.ts';

function documentIn(text: string, source: string, place: typeof TEST_PLACE): PolicyDocument {
  const parsed = parsePolicy(text, place);
  if ('document' in parsed) return parsed.document;
  throw new ApiError(409, `${source} cannot be exported: ${parsed.problems[0]?.message}`);
}

/** The workspace's policy file, and on a laptop the user's own with it. */
async function policyOf({ store, guard: { machine } }: Workspace): Promise<PolicyDocument> {
  const { text, document } = await readVersion(store);
  const { userPolicy } = stateLayout(machine.home);
  if (machine.remote || !existsSync(userPolicy)) return document;
  const place = { cwd: `${machine.home}/project`, home: machine.home };
  const { undo, ...own } = documentIn(readFileSync(userPolicy, 'utf8'), userPolicy, place);
  return documentIn(mergePolicy(text, document, own), 'The policy', place);
}

export const sharedPolicy = ({
  name,
  policy_type,
  rules,
  active,
  agent_ids,
}: PolicyRow): Bundle['policies'][number] => ({
  name,
  policy_type,
  rules: JSON.parse(rules),
  active,
  agent_ids: agent_ids ? JSON.parse(agent_ids) : undefined,
});

/** With `agents`, only what is aimed at those and their sub-agents, and the capabilities, which any agent may use. */
export async function exportBundle(workspace: Workspace, agents?: string[]): Promise<Bundle> {
  const isWanted = (agent: string) => agents?.some((named) => isOrDescendsFrom(agent, named)) ?? true;
  const { guard, store } = workspace;
  const [document, controls] = [await policyOf(workspace), await guard.records.controls.read()];
  const own = Object.entries(document.agents ?? {}).filter(([agent]) => isWanted(agent));
  const removed: string[] = [];

  const policies = (await policyTable(store).list())
    .map(sharedPolicy)
    .map((policy) => ({ ...policy, agent_ids: policy.agent_ids?.filter(isWanted) }))
    .filter(({ agent_ids }) => !agents || agent_ids?.length)
    .map((policy, at) => {
      if (policy.policy_type !== 'webhook_check') return policy;
      // A webhook's path is often its credential. Without one it would stop every call, so it comes switched off.
      const { href, origin } = new URL(String(policy.rules.url));
      if (href === `${origin}/`) return policy;
      removed.push(`policies.${at}.rules.url`);
      return { ...policy, rules: { ...policy.rules, url: origin }, active: 0 };
    });
  const parts = {
    policy: agents ? { ...(own.length > 0 && { agents: Object.fromEntries(own) }) } : document,
    policies,
    capabilities: (await capabilityTable(workspace).list()).map(definitionOf),
    learned: controls.learned.filter(({ agent }) => isWanted(agent)).map(({ id, at, ...lesson }) => lesson),
    // An exact grant is a hash of one call in one folder, and can match nowhere else.
    grants: controls.grants.flatMap(({ id, at, reach, ...grant }) =>
      reach.grain !== 'exact' && isWanted(grant.agent) ? [{ ...grant, reach }] : [],
    ),
  };
  return { format: 'checkrein-config-1', ...anonymised(parts, guard.machine.home, removed), removed };
}
