import * as z from 'zod';
import { requiredText } from './fields.ts';

export const ledgerStreamRequest = z.object({
  url: requiredText(2000).describe('An https URL. It goes into the vault, and is never returned.'),
  signing_secret: requiredText(200).optional().describe('whsec_ and base64. Without it, one is made.'),
  restart: z.boolean().optional().describe('Send the whole ledger again. Another host always gets all of it.'),
});

const status = z.object({
  host: z.string(),
  state: z.enum(['current', 'behind', 'failing']),
  delivered: z.number().describe('Entries that the receiver has acknowledged.'),
  waiting: z.number().describe('Entries that it has not.'),
  lag_seconds: z.number().describe('The age of the oldest of those.'),
  lost: z.number().describe('Entries that were gone before they could be sent.'),
  delivered_at: z.string().nullable(),
  fault: z.string().nullable(),
  failing_since: z.string().nullable(),
  retry_at: z.string().nullable(),
  created_at: z.string(),
});

export const ledgerStreamState = z.object({
  stream: status.nullable(),
  signing_secret: z.string().optional().describe('Only if it was made here, and only this once.'),
});

export type LedgerStreamRequest = z.infer<typeof ledgerStreamRequest>;
export type LedgerStreamStatus = z.infer<typeof status>;
export type LedgerStreamState = z.infer<typeof ledgerStreamState>;
