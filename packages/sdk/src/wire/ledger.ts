import * as z from 'zod';
import { identifier, queryInt } from './fields.ts';

const problem = z.object({
  kind: z
    .enum(['edited', 'removed', 'reordered', 'unproven'])
    .describe('`unproven`: a signature or the record of the newest entry is missing or false.'),
  seq: z.number().describe('The place in the chain at which it goes wrong.'),
  id: z.string().optional().describe('The entry, unless it is gone.'),
  message: z.string().describe('A whole sentence.'),
});

export const ledgerReportSchema = z.object({
  ok: z.boolean(),
  entries: z.number(),
  checkpoints: z.number(),
  pruned: z.number().describe('How many entries the size and age caps have dropped.'),
  spooled: z.number().describe('Entries that wait for the daemon to chain them.'),
  writer: z.string().optional().describe("The public key of this machine's or server's own chain."),
  other_writers: z
    .array(z.string())
    .describe('The public keys of other servers, whose chains are checked up to their last signature.'),
  problems: z.array(problem).describe('Earliest first.'),
});

export const chainStatusSchema = z.object({
  report: ledgerReportSchema.nullable().describe('Of the last check. Null until the first has ended.'),
  checked_at: z.string().nullable(),
  checking: z.boolean(),
});

export const ledgerCursorSchema = z.object({
  writer: identifier.optional(),
  after: queryInt(0, Number.MAX_SAFE_INTEGER).optional(),
});

export const ledgerPageSchema = z.object({
  records: z.array(z.looseObject({ record: z.enum(['entry', 'checkpoint']) })),
  next: z.object({ writer: z.string(), after: z.number() }).nullable().describe('The query for the next page.'),
});

export type LedgerProblem = z.infer<typeof problem>;
export type LedgerReport = z.infer<typeof ledgerReportSchema>;
export type LedgerCursor = z.infer<typeof ledgerCursorSchema>;
export type LedgerPage = z.infer<typeof ledgerPageSchema>;
export type ChainStatus = z.infer<typeof chainStatusSchema>;
