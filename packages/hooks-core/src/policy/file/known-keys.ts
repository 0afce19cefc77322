import { approvers } from './approvers-schema.ts';
import type { KeyPath } from './fault.ts';
import { PRIVACY_KEYS } from './privacy-schema.ts';
import { job, restrictions } from './restrictions-schema.ts';
import { comparison, customRule, exception, match, test, toolCall } from './rule-schemas.ts';
import { sandbox } from './sandbox-schema.ts';
import { approvals, ledger, policySchema, undo } from './schema.ts';
import { SESSION_KEYS } from './session-schema.ts';

/** The keys of each mapping, by the key under which it stands. */
const KEYS_UNDER: Readonly<Record<string, readonly string[]>> = {
  '': Object.keys(policySchema.shape),
  shell: ['dynamic'],
  ...SESSION_KEYS,
  ...PRIVACY_KEYS,
  capabilities: ['allow', 'deny'],
  paths: ['deny', 'readOnly', 'writable'],
  domains: ['allow', 'deny'],
  tools: ['deny'],
  tests: Object.keys(test.shape),
  call: Object.keys(toolCall.shape),
  approvals: Object.keys(approvals.shape),
  approvers: Object.keys(approvers.shape),
  undo: Object.keys(undo.shape),
  ledger: Object.keys(ledger.shape),
  sandbox: Object.keys(sandbox.shape),
  exceptions: Object.keys(exception.shape),
  custom: Object.keys(customRule.shape),
  match: Object.keys(match.shape),
  examples: Object.keys(customRule.shape.examples.shape),
  'examples.match': Object.keys(toolCall.shape),
  'examples.notMatch': Object.keys(toolCall.shape),
};

export function keysAt(path: KeyPath): readonly string[] {
  const names = path.filter((key) => typeof key === 'string');
  if (names.at(-2) === 'input') return Object.keys(comparison.shape);
  if (names.length === 2 && names[0] === 'agents') return Object.keys(restrictions.shape);
  if (names.length === 2 && names[0] === 'jobs') return Object.keys(job.shape);
  return KEYS_UNDER[names.slice(-2).join('.')] ?? KEYS_UNDER[names.at(-1) ?? ''] ?? [];
}
