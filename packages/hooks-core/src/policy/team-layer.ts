import type { PolicyLayer } from '../decision/policy.ts';
import { mayNameApprovers } from '../permissions/approvers.ts';
import { fromTeam } from '../permissions/control-steps.ts';
import { RULE_IDS } from '../permissions/rule-ids.ts';
import { compileLayer } from './compile-layer.ts';
import type { PolicyDocument } from './file/schema.ts';

/** The built-in rules by which a section takes effect. */
const ENFORCED_BY = {
  rate: ['call-rate'],
  subagents: ['subagent-type', 'subagent-limit', 'subagent-role'],
  files: ['file-unread', 'file-conflict'],
  jobs: [RULE_IDS.job],
} as const;

/** The layer of a team's policy rows, as a connected laptop applies it. */
export const teamRowsLayer = (rows: PolicyLayer): PolicyLayer => ({
  ...rows,
  name: 'team',
  grants: rows.grants?.map(fromTeam),
});

/** A team's policy file, as a connected laptop applies it: nothing there can switch off what the file relies on. */
export function teamLayer(document: PolicyDocument): PolicyLayer {
  const sections = Object.entries(ENFORCED_BY).filter(([section]) => section in document);
  const reliedOn = new Set<string>(sections.flatMap(([, rules]) => rules));
  const { approvers } = document;
  const takesEveryAsk = document.approvals?.via === 'inbox';
  return {
    ...compileLayer(document, { name: 'team', trusted: true }),
    // The laptop's own preset stays its own.
    insistsOn: ({ id, decision }) =>
      reliedOn.has(id) ||
      (decision === 'ask' &&
        id !== RULE_IDS.preset &&
        (takesEveryAsk || (approvers !== undefined && mayNameApprovers(approvers, id)))),
  };
}
