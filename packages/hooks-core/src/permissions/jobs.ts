import type { Evidence } from '../decision/evidence.ts';
import type { ActiveRule, Policy } from '../decision/policy.ts';
import type { Grant } from '../decision/relief.ts';
import { listOf } from '../policy/custom-rule.ts';
import type { Job } from '../policy/file/restrictions-schema.ts';
import { type Capability, needRule } from './capability.ts';
import { isInside } from './presets.ts';
import { declarationTest, isMereMeans, pathTest, toolTest } from './restrictions.ts';
import { RULE_IDS } from './rule-ids.ts';

export const JOB_BUNDLES = {
  web: ['net-fetch'],
  research: ['net-fetch', 'file-read', 'file-write', 'sql-read', 'delegate'],
  ops: ['shell', 'file-read', 'file-write', 'file-delete', 'net-fetch', 'net-send', 'sql-read', 'system'],
} as const satisfies Record<string, readonly Capability[]>;

const AGENT_HOST = /^(?:claude|codex|gemini|copilot|opencode|qwen|cursor-agent|cline|openclaw)$/;

/** The agent's own calls meet the same fence, through its hooks. */
const startsAgent = ({ effect }: Evidence) =>
  effect.kind === 'run' && !effect.altered && AGENT_HOST.test(effect.program);

export const capabilitiesOf = ({ bundle, capabilities }: Job): string[] => [
  ...(bundle ? JOB_BUNDLES[bundle] : []),
  ...listOf(capabilities),
];

/** The fence around a job. */
export function jobRules(name: string, job: Job): ActiveRule[] {
  const { tools, paths } = job;
  const declared = capabilitiesOf(job);
  const isDeclared = declarationTest(declared.length > 0 ? declared : 'file-read', 'permits');
  const isListedPath = pathTest(paths, 'permits');
  const isListedTool = toolTest(tools);
  const outside = (what: string) => ({
    id: RULE_IDS.job,
    decision: 'deny' as const,
    reason: `The unattended job "${name}" does not declare this ${what}.`,
    instead: 'Do without it. The user can declare it under "jobs" in the policy file.',
  });
  return [
    needRule(
      outside('capability'),
      (need, situation, evidence) =>
        !isMereMeans(need) && !startsAgent(evidence) && !isDeclared(need, situation, evidence),
    ),
    needRule(outside('path'), (need, ...rest) => {
      if (!need.target) return false;
      return paths ? !isListedPath(need, ...rest) : !need.reads && !isInside(need);
    }),
    {
      ...outside('tool'),
      on: ['call'],
      // The runner's own call is the job itself, and no tool of it.
      match: (_, { call }) => !!tools && call.tool !== 'argv' && !isListedTool(call.tool) && call.tool,
    },
  ];
}

const isTrustedJob = (name: string, policy: Policy) => policy.some((layer) => layer.trusted && layer.jobs?.has(name));

/** Every layer's fence holds. Until a trusted layer declares the job, it is the bundle of its name, or else closed. */
export function fenceAround(name: string, policy: Policy): ActiveRule[] {
  const declared = policy.flatMap((layer) => layer.jobs?.get(name) ?? []);
  if (isTrustedJob(name, policy)) return declared;
  const bundle = Object.hasOwn(JOB_BUNDLES, name) ? (name as keyof typeof JOB_BUNDLES) : undefined;
  return [...jobRules(name, { bundle }), ...declared];
}

/** What a person declared for a job, no preset asks about. Whatever else the job does is denied. */
export const jobGrants = (name: string, policy: Policy): Grant[] =>
  isTrustedJob(name, policy) ? [{ id: `job:${name}`, rules: [RULE_IDS.preset] }] : [];
