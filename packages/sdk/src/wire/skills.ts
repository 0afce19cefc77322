import * as z from 'zod';

const path = z.string().min(1).max(4096);

export const trustLevel = z.enum(['rejected', 'untrusted', 'installed', 'trusted']);

export const scanFinding = z.object({
  id: z.string(),
  category: z.string(),
  severity: z.enum(['low', 'medium', 'high', 'critical']),
  message: z.string(),
  location: z.object({ source: z.string(), line: z.int(), part: z.string().optional() }),
  excerpt: z.string().optional().describe('Redacted, and as hostile as its source.'),
});

export const skill = z.object({
  name: z.string(),
  description: z.string().optional(),
  folder: z.string().describe('Where it lies now. The other routes name it by this.'),
  quarantined_from: z.string().optional(),
  source: z.string().optional().describe('What it was installed from.'),
  digest: z.string().describe('Changes with any of its files.'),
  level: trustLevel.describe('What is enforced.'),
  recommendation: trustLevel.describe('What the scan advises.'),
  forced: z.boolean().describe('A person trusts it in spite of blocking findings.'),
  score: z.int(),
  allowed_tools: z.array(z.string()).optional(),
  findings: z.array(scanFinding).describe("Worst first. A source is a path from the skill's folder."),
});

export const skillFence = z
  .object({ name: z.string().max(128), level: trustLevel, tools: z.array(z.string().max(8192)).max(200).optional() })
  .describe('The skill that the sub-agent uses, and is held to.');

export const placeQuery = z.object({ cwd: path.optional().describe('A folder of the project to include.') });
export const skillList = z.object({ skills: z.array(skill) });
export const skillScan = z.object({ folder: path });

export const skillTrust = z.object({
  folder: path,
  level: trustLevel,
  force: z.boolean().optional().describe('Needed for a level above the one that its findings allow.'),
  digest: z.string().max(64).optional().describe('The version that was reviewed. Any other is refused.'),
});

export const skillAuditRequest = z.object({
  files: z.array(z.object({ path, text: z.string().max(100_000) })).max(5000),
});
export const skillAudit = z.object({ outcome: z.enum(['allow', 'deny', 'unsure', 'unavailable']), reason: z.string() });

export type Skill = z.infer<typeof skill>;
export type SkillFence = z.infer<typeof skillFence>;
export type PlaceQuery = z.infer<typeof placeQuery>;
export type SkillList = z.infer<typeof skillList>;
export type SkillTrust = z.infer<typeof skillTrust>;
export type SkillAuditRequest = z.infer<typeof skillAuditRequest>;
export type SkillAudit = z.infer<typeof skillAudit>;
