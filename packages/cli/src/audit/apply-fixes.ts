import { createHash } from 'node:crypto';
import { type Fix, type PolicySetup, withFixes } from '@checkrein/hooks-core/audit';
import { parsePolicy } from '@checkrein/hooks-core/policy';
import { applyChanges, diffOf } from '@checkrein/install';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { localDaemon } from '../skills/library.ts';

async function inWorkspace(context: Context, fixes: readonly Fix[], dryRun: boolean): Promise<string> {
  const { policy: file } = await localDaemon(context);
  const { text: before, version } = (await file.get()).policy;
  const after = withFixes(before, fixes);
  if (!dryRun) await file.push({ text: after, base_version: version, note: 'Fixed by the configuration audit' });
  return diffOf({ path: 'workspace policy', before, after });
}

function inFile(
  context: Context,
  { layer, source: path, text: before }: PolicySetup,
  fixes: readonly Fix[],
  dryRun: boolean,
) {
  if (before === undefined) throw new Error('it is broken');
  const after = withFixes(before, fixes);
  const parsed = parsePolicy(after, context);
  if ('problems' in parsed) throw new Error(`the fix would break it (${parsed.problems[0]?.message})`);
  if (!dryRun) {
    applyChanges([{ path, before, after }]);
    const { policies, projectRoot } = workplaceOf(context);
    // Only a trusted file has fixes, and a stricter version of it deserves the same trust.
    if (layer === 'project' && projectRoot)
      policies.trust(projectRoot, createHash('sha256').update(after).digest('hex'));
  }
  return diffOf({ path, before, after });
}

/** A policy that cannot be changed is a problem, and the others are still fixed. */
export async function applyFixes(
  context: Context,
  policies: readonly PolicySetup[],
  all: readonly Fix[],
  dryRun: boolean,
) {
  const changes: { file: string; diff: string }[] = [];
  const problems: string[] = [];
  for (const policy of policies) {
    const fixes = all.filter(({ layer }) => layer === policy.layer);
    if (fixes.length === 0) continue;
    try {
      const diff =
        policy.layer === 'workspace'
          ? await inWorkspace(context, fixes, dryRun)
          : inFile(context, policy, fixes, dryRun);
      changes.push({ file: policy.source, diff });
    } catch (error) {
      problems.push(`${policy.source} was not fixed: ${(error as Error).message}`);
    }
  }
  return { changes, problems };
}
