import * as z from 'zod';

export const textFinding = z.object({
  id: z.string(),
  category: z.string(),
  severity: z.enum(['low', 'medium', 'high', 'critical']),
  message: z.string(),
  location: z.object({ source: z.string(), line: z.number().describe('Counted from 1.') }),
  excerpt: z.string().optional().describe('Redacted, and as hostile as its source.'),
});

export const ruleFileList = z.object({
  scanned: z.number().describe('How many files were scanned, clean ones included.'),
  files: z
    .array(
      z.object({
        path: z.string(),
        score: z.number(),
        verdict: z.enum(['clean', 'warn', 'block']),
        findings: z.array(textFinding),
      }),
    )
    .describe('Those with findings, worst first.'),
});

export type RuleFileList = z.infer<typeof ruleFileList>;
