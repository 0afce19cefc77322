/** The rules that permissions and controls bring. */
export const RULE_IDS = {
  halt: 'halt',
  preset: 'preset',
  capability: 'capability',
  path: 'path-policy',
  domain: 'domain',
  tool: 'tool-denylist',
  job: 'job',
  learned: 'learned',
} as const;
