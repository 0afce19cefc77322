import { CAPABILITIES, editPolicy, JOB_BUNDLES, settableRules } from '@checkrein/hooks-core/policy';
import type { PolicyContext } from '@checkrein/sdk/wire';
import type { Workspace } from '../workspaces/workspace.ts';
import type { PolicySource } from './policy-file.ts';

/** The text is written from what is in force: a broken file's last good version, and none of its comments. */
function shown({ file, version, problems }: PolicySource): PolicyContext['user'] {
  const document = version?.document ?? {};
  const sections = Object.entries(document).map(([key, value]) => ({ path: [key], value }));
  return { file, document, text: sections.length > 0 ? editPolicy('', sections) : '', problems };
}

/** What an editor of the workspace's file has to know besides that file. */
export async function contextOf({ id, guard }: Workspace): Promise<PolicyContext> {
  const { policy, user } = await guard.policyFor(undefined);
  return {
    workspace: id,
    user: user ? shown(user) : null,
    rules: settableRules(policy),
    capabilities: CAPABILITIES,
    bundles: JOB_BUNDLES,
  };
}
