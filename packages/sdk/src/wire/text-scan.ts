import * as z from 'zod';
import { identifier, MAX_BODY_BYTES, requiredText, securityReport, text } from './fields.ts';
import { textFinding } from './rule-files.ts';

export const textScanRequest = z.object({
  text: requiredText(MAX_BODY_BYTES),
  source: text(1024).optional().describe('A name for the text, such as its URL.'),
  kind: z.enum(['content', 'instructions']).default('content').describe('instructions may well give orders.'),
  agent_id: identifier.optional(),
  session_id: identifier.optional(),
  store: z.boolean().default(true).describe('Whether findings go on the ledger. The text never does.'),
});

export const textScanReport = securityReport.extend({
  score: z.number(),
  risk_level: z.enum(['none', ...textFinding.shape.severity.options]),
  recommendation: z.enum(['allow', 'warn', 'block']),
  findings: z.array(textFinding),
  source: z.string().nullable(),
});

export type TextScanRequest = z.input<typeof textScanRequest>;
export type TextScanReport = z.infer<typeof textScanReport>;
