import * as z from 'zod';
import { requiredText } from './fields.ts';

export const keyRole = z.enum(['admin', 'approver', 'member', 'readonly']);
export type Role = z.infer<typeof keyRole>;

const workspaceId = z.string().regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'expected 1 to 64 of a-z, 0-9, "_" and "-"');

/** Only the operator may name a workspace other than the key's own. */
export const keyScope = z.object({ workspace: workspaceId.optional() });
export const keyRequest = keyScope.extend({
  role: keyRole.default('member'),
  name: requiredText(256).optional(),
  owner: requiredText(128).optional().describe("A listed person. The default is the caller's own."),
});

export const keyRow = z.object({
  id: z.string(),
  workspace: z.string(),
  name: z.string(),
  role: keyRole,
  /** The person whose key, or whose agent's key, it is. */
  owner: z.string().nullable(),
  /** The start of the key, to tell keys apart by. */
  prefix: z.string(),
  created_by: z.string(),
  created_at: z.string(),
  revoked_at: z.string().nullable(),
});
export type KeyRow = z.infer<typeof keyRow>;

export const createdKey = keyRow.extend({ key: z.string() });
export type CreatedKey = z.infer<typeof createdKey>;
export type KeyRequest = z.input<typeof keyRequest>;

export const signInLink = z.object({
  url: z.string().describe('Signs in for OAuth consent.'),
  console_url: z.string().describe('The same link, for the console.'),
  expires_at: z.string(),
});
export type SignInLink = z.infer<typeof signInLink>;
