import { PERMISSION_LEVELS } from '@checkrein/hooks-core';
import * as z from 'zod';
import { identifier, paging, requiredText, text } from './fields.ts';

const ALGORITHM = 'RSASSA-PKCS1-v1_5';
const status = z.enum(['pending', 'approved', 'expired']);
const permissionLevel = z.enum(PERMISSION_LEVELS);

export const pairingCreateSchema = z.object({
  agent_id: identifier,
  agent_name: text(256).optional(),
  public_key: requiredText(4096).describe('An RSA key of at least 2048 bits, as PEM.'),
  algorithm: z.literal(ALGORITHM).default(ALGORITHM),
});

export const pairingQuerySchema = z.object({ status: status.default('pending'), ...paging(50, 200) });
export const pairingApprovalSchema = z.object({ permission_level: permissionLevel.default('danger') });

export const pairingSchema = z.object({
  id: z.string(),
  agent_id: z.string(),
  agent_name: z.string().nullable(),
  algorithm: z.string(),
  fingerprint: z.string().describe("The SHA-256 of the key's DER form, for the approver to compare."),
  status,
  pairing_url: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
  expires_at: z.string(),
});

export const identitySchema = z.object({
  agent_id: z.string(),
  algorithm: z.string(),
  permission_level: permissionLevel,
  approved_by: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
});

export type PairingCreate = z.input<typeof pairingCreateSchema>;
export type PairingRecord = z.infer<typeof pairingSchema>;
export type IdentityRecord = z.infer<typeof identitySchema>;
export type PairingQuery = z.input<typeof pairingQuerySchema>;
