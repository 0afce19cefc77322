import * as z from 'zod';
import { scanFinding } from './skills.ts';

const checkName = z.enum(['database', 'ledger', 'policy', 'spool', 'disk', 'memory', 'reviewer', 'channels']);

const healthCheck = z.object({
  name: checkName,
  status: z.enum(['ok', 'unused', 'warning', 'failing']),
  value: z.number().optional().describe('Milliseconds for the database, bytes for disk and memory, else a count.'),
  fault: z.string().optional().describe('What is wrong.'),
});

export const healthReport = z.object({
  score: z.int().describe('From 0 to 100.'),
  checks: z.array(healthCheck),
  sample_seconds: z.int().describe('Samples that lie much further apart have a gap between them.'),
  samples: z
    .array(z.object({ at: z.string(), score: z.int(), memory_mb: z.int(), faults: z.array(checkName) }))
    .describe('Seven days, oldest first.'),
});

const decisions = z.object({ allow: z.int(), warn: z.int(), ask: z.int(), deny: z.int() });
const requests = z.object({ accepted: z.int(), wrong_keys: z.int(), failed_sign_ins: z.int() });

export const securityStatistics = z.object({
  complete: z.boolean().describe('False while a large ledger is still being counted. `statistics.updated` follows.'),
  hours: z.array(decisions.extend({ at: z.string() })).describe('Calls in this hour and the 23 before, oldest first.'),
  kinds: z.array(z.object({ kind: z.string(), count: z.int() })).describe('All ledger entries, most frequent first.'),
  agents: z.array(decisions.extend({ agent: z.string() })).describe('The ten with the most calls.'),
  addresses: z.array(requests.extend({ address: z.string() })).describe('Ten, those with the most failures first.'),
  requests: requests.describe('From all addresses.'),
});

const rateLimitUse = z.object({
  kind: z.enum(['key', 'sign-in', 'agent', 'session']),
  subject: z.string().describe('A key, an address, an agent or a session. Empty for all addresses together.'),
  used: z.int(),
  limit: z.int(),
  remaining: z.int(),
  window_seconds: z.number(),
});

export const rateLimitList = z.object({ limits: z.array(rateLimitUse).describe('At most 200, fullest first.') });

export const projectList = z.object({
  local: z.boolean().describe("False on a team server, which cannot see its members' files."),
  projects: z.array(z.string()).describe('Where sessions have worked, most recent first.'),
});

const toolDefinition = z.looseObject({ name: z.string() });

const heldTool = z.object({ tool: toolDefinition, was: toolDefinition.optional(), findings: z.array(scanFinding) });

const gatewayServer = z.object({
  name: z.string(),
  target: z.string().describe('Its command line or URL. A name may have several.'),
  state: z.enum(['trusted', 'held', 'rejected']),
  digest: z.string().describe('Changes with whatever a decision on this name would accept.'),
  findings: z.array(scanFinding),
  pinned: z.int(),
  held: z.array(heldTool),
  rejected_tools: z.array(z.object({ name: z.string(), held: heldTool.optional() })),
});

export const gatewayServerList = z.object({ servers: z.array(gatewayServer) });

export const gatewayDecision = z.object({
  name: z.string().min(1).max(1000),
  tool: z.string().max(1000).optional().describe('Without one, the server and all its held tools are meant.'),
  choice: z.enum(['trust', 'force', 'reject']).describe('`force` also accepts blocking findings.'),
  digest: z.string().max(64).optional().describe('The version that was reviewed. Any other is refused.'),
});

export type HealthCheck = z.infer<typeof healthCheck>;
export type HealthReport = z.infer<typeof healthReport>;
export type DecisionCounts = z.infer<typeof decisions>;
export type SecurityStatistics = z.infer<typeof securityStatistics>;
export type RateLimitUse = z.infer<typeof rateLimitUse>;
export type RateLimitList = z.infer<typeof rateLimitList>;
export type ProjectList = z.infer<typeof projectList>;
export type GatewayServer = z.infer<typeof gatewayServer>;
export type GatewayServerList = z.infer<typeof gatewayServerList>;
export type GatewayDecision = z.infer<typeof gatewayDecision>;
