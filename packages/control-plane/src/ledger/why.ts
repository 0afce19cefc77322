import { type Explanation, explanationOf, type Finding, judge, narrowestOverride } from '@checkrein/hooks-core';
import { type Machine, realWorld, remoteWorld } from '@checkrein/sdk/world';
import type { Entry } from './entry.ts';
import { actionIn } from './scan.ts';

/** What a call that was stopped would do, worked out again from as much of it as its entry keeps. */
export function stepsOf(entry: Entry, machine: Machine): Explanation | undefined {
  const { agent, session, cwd, tool, decision, project } = entry;
  const action = entry.action && (decision === 'ask' || decision === 'deny') ? actionIn(entry) : undefined;
  if (!action || entry.truncated || ['mcp', 'other', 'spawn'].includes(action.kind)) return undefined;
  const world = machine.remote ? remoteWorld(cwd || '/') : realWorld(machine, project);
  return explanationOf(judge({ agent, session, cwd, tool, action }, { world }).effects);
}

/** The YAML for a policy file that would allow just this finding. */
export const overrideFor = ({ kind }: Entry, finding: Finding): string | undefined =>
  kind === 'screening' || finding.layer === 'workspace' || finding.layer === 'team'
    ? undefined
    : narrowestOverride(finding);
