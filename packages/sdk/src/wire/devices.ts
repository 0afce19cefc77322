import * as z from 'zod';
import { identifier, requiredText, text } from './fields.ts';

export const MAX_SHIPPED_ENTRIES = 500;

export const inviteRequest = z.object({
  owner: requiredText(256).describe('The person whose laptop it is.'),
  expires_in_hours: z.number().positive().max(720).default(24),
  silent_after_hours: z.number().positive().max(8760).default(72).describe('When its silence raises an alert.'),
});
export type InviteRequest = z.input<typeof inviteRequest>;

export const inviteRow = z.object({
  id: z.string(),
  owner: z.string(),
  silent_after_hours: z.number(),
  created_by: z.string(),
  created_at: z.string(),
  expires_at: z.string(),
});
export type InviteRow = z.infer<typeof inviteRow>;

export const createdInvite = inviteRow.extend({ code: z.string().describe('Pairs one device.') });
export type CreatedInvite = z.infer<typeof createdInvite>;

export const doctorResult = z.object({
  at: z.iso.datetime(),
  ok: z.boolean(),
  hosts: z.array(z.object({ host: identifier, status: identifier })).max(100),
});
export type DoctorResult = z.infer<typeof doctorResult>;

export const deviceRow = z.object({
  id: z.string(),
  name: z.string(),
  owner: z.string(),
  state: z.enum(['active', 'silent', 'revoked', 'left']),
  version: z.string().describe('Of Checkrein.'),
  policy_hash: z.string().nullable().describe('Of the bundle that it last said it holds.'),
  policy_current: z.boolean(),
  doctor: doctorResult.nullable(),
  excluded_folders: z.number().describe('How many. Their names stay on the laptop.'),
  shipped_entries: z.number(),
  lost_entries: z.number().describe('Gone from the laptop before they could be shipped.'),
  silent_after_hours: z.number(),
  last_contact_at: z.string(),
  created_at: z.string(),
  ended_at: z.string().nullable().describe('When it was revoked, or left.'),
});
export type DeviceRow = z.infer<typeof deviceRow>;

export const deviceList = z.object({ devices: z.array(deviceRow), policy_hash: z.string() });
export type DeviceList = z.infer<typeof deviceList>;

// The rest passes between a laptop's daemon and the server, under `/api/device/`.

const count = z.int().min(0);

export const pairRequest = z.object({ invite: requiredText(256), name: requiredText(128), version: requiredText(64) });

/** `payload` is JSON, and `signature` is the workspace key's over exactly that text. */
export interface SignedBundle {
  payload: string;
  signature: string;
}

export interface Paired {
  device: Pick<DeviceRow, 'id' | 'name' | 'owner'>;
  workspace: string;
  /** The Ed25519 public key that signs the workspace's bundles. */
  key: string;
  bundle: SignedBundle;
}

export const syncRequest = z.object({
  version: requiredText(64),
  bundle_version: count,
  policy_hash: text(64),
  doctor: doctorResult.optional(),
  excluded_folders: z.int().min(0).max(10_000),
  waiting: z.array(identifier).max(1000).describe('The asks whose answers it waits for.'),
  wait_ms: z.int().min(0).max(30_000),
});
export type SyncRequest = z.infer<typeof syncRequest>;

export interface TeamAnswer {
  id: string;
  state: 'approved' | 'denied' | 'closed';
  /** Who answered, or why nobody did. */
  by: string;
  reasoning?: string;
  /** Approved in place of the command that was asked for. */
  command?: string;
}

export interface Synced {
  bundle?: SignedBundle;
  answers: TeamAnswer[];
}

/** Entries and requests travel as JSON text, since they may hold characters that no other field may. */
export const askRequest = z.object({ id: identifier, entry: z.string(), request: z.string() });

export const shipment = z.object({
  chain: identifier.describe("The laptop's ledger key."),
  after: count.describe('The place in that chain up to which the server is thought to have it.'),
  through: count,
  entries: z.array(z.string()).max(MAX_SHIPPED_ENTRIES),
  lost: count,
  mark: text(128).optional().describe('Names the entry at `through`.'),
  replaces: text(128).optional().describe("The server's mark, if the chain no longer has that entry."),
});
export type Shipment = z.infer<typeof shipment>;

/** Where the next shipment of the chain starts. */
export interface Received {
  through: number;
  mark: string | null;
}
