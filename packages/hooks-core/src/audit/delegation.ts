import { lineFinder } from '../scanning/finding.ts';
import { MAX_DEPTH, MAX_LIVE } from '../session/subagents.ts';
import { fixedBy } from './policy-place.ts';
import type { Checker } from './setup.ts';

const LIMITS = [
  ['maxDepth', MAX_DEPTH, 'medium', 'levels deep, which makes a deed hard to trace to its order'],
  ['maxLive', MAX_LIVE, 'low', 'at once'],
] as const;

const SKIPS_PROMPTS = /^(?:permissionMode:\s*["']?bypassPermissions|approvalMode:\s*["']?yolo)/m;

export const delegation: Checker = function* ({ policies, hosts }) {
  const trusted = policies.filter((policy) => policy.trusted);
  for (const [key, usual, severity, clause] of LIMITS) {
    // The lowest limit of any layer holds.
    if (policies.some(({ document }) => (document.subagents?.[key] ?? Number.POSITIVE_INFINITY) <= usual)) continue;
    for (const policy of trusted) {
      const limit = policy.document.subagents?.[key];
      if (limit === undefined) continue;
      yield {
        id: key === 'maxDepth' ? 'deep-delegation' : 'wide-delegation',
        severity,
        message: `Sub-agents may run ${limit} ${clause}.`,
        advice: `Keep to the default of ${usual}.`,
        ...fixedBy(policy, ['subagents', key], usual),
      };
    }
  }
  for (const { agents, problems } of hosts) {
    for (const { path, text } of agents) {
      const at = text.search(SKIPS_PROMPTS);
      if (at < 0) continue;
      yield {
        id: 'subagent-skips-prompts',
        severity: problems.length > 0 ? 'high' : 'medium',
        message: 'This sub-agent runs every tool without asking, so it can do more than its parent.',
        advice: 'Remove that line.',
        location: { source: path, line: lineFinder(text)(at) },
      };
    }
  }
};
