import { assumedWorld, judge } from '@checkrein/hooks-core';
import { compileWorkspace, parseRules, type WorkspacePolicy } from '@checkrein/hooks-core/policy';
import { callOf, WIRE_DECISIONS } from '@checkrein/sdk/acts';
import { proposalSchema } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { invalid } from '../http/api-error.ts';
import { validate } from '../http/validate.ts';
import { refusalOf } from '../outbound/outbound.ts';
import type { Workspace } from '../workspaces/workspace.ts';

export const TEST_PLACE = { cwd: '/home/user/project', home: '/home/user' };

/** A test states what this policy alone decides. */
function failedTests(policy: WorkspacePolicy): string[] {
  const circumstances = { world: assumedWorld(TEST_PLACE), policy: [compileWorkspace([policy])] };
  return (policy.rules.tests ?? []).flatMap(({ name, input, expect }, at) => {
    const proposal = validate(proposalSchema, { action_type: 'other', ...input }, `rules.tests.${at}.input`);
    const { findings } = judge(callOf(proposal, TEST_PLACE.cwd), circumstances).verdict;
    const decision = findings.find(({ rule }) => rule === policy.id)?.decision ?? 'allow';
    const [expected, got] = [WIRE_DECISIONS[expect.decision], WIRE_DECISIONS[decision]];
    return expected === got ? [] : [`rules.tests.${at}: "${name}" expects ${expected}, but the policy gives ${got}`];
  });
}

/** @throws a 400 unless the rules fit their type, pass their own tests and name a webhook that may be reached. */
export async function checkPolicy({ guard }: Workspace, type: string, rules: object): Promise<WorkspacePolicy> {
  // Rules sent as JSON text have not met the checks on a body's values yet.
  validate(z.unknown(), { rules });
  const parsed = parseRules(type, rules);
  if ('problems' in parsed) throw invalid(...parsed.problems);
  const refusal = parsed.type === 'webhook_check' && (await refusalOf(guard.machine, parsed.rules.url));
  if (refusal) throw invalid(`rules.url: ${refusal}`);
  const policy = { ...parsed, id: 'draft', name: 'draft', agents: [] };
  const failures = failedTests(policy);
  if (failures.length > 0) throw invalid(...failures);
  return policy;
}
