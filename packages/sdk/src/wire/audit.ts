import * as z from 'zod';
import { placeQuery, scanFinding } from './skills.ts';

const auditFinding = scanFinding.extend({
  advice: z.string(),
  fix: z.object({ id: z.string(), summary: z.string() }).optional().describe('Absent where a person has to choose.'),
});

export const configAudit = z.object({
  score: z.int().describe('From 0 to 100. Higher is safer.'),
  level: z.enum(['safe', 'low', 'medium', 'high', 'critical']),
  checkers: z.array(z.object({ id: z.string(), title: z.string(), findings: z.array(auditFinding) })),
  problems: z.array(z.string()).describe('What could not be read.'),
  changes: z.array(z.object({ file: z.string(), diff: z.string() })).describe('What a fix changed, or would change.'),
});

export const configFix = placeQuery.extend({
  fixes: z
    .array(z.string().regex(/^\w[\w:-]{0,127}$/))
    .min(1)
    .max(200)
    .optional()
    .describe('By default all.'),
  dry_run: z.boolean().optional(),
});

export type ConfigAudit = z.infer<typeof configAudit>;
export type ConfigFix = z.infer<typeof configFix>;
