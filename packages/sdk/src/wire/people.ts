import * as z from 'zod';
import { keyRole, keyRow } from './keys.ts';

const personName = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^[\p{L}\p{N}][^\p{C}]*$/u, 'must start with a letter or digit, and hold no hidden character');

const groupName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u, 'must be a group such as on-call: letters, digits, "-", "_" and "."');

const chatIdentity = z
  .string()
  .trim()
  .regex(/^(?:telegram|slack|feishu):[\w-]{1,100}$/, 'must be telegram:ID, slack:ID or feishu:ID');

export const personChange = z
  .object({ groups: z.array(groupName).max(100), chat: z.array(chatIdentity).max(20) })
  .partial();
export const personRequest = z.object({ name: personName, ...personChange.shape });

export const personRecord = z.object({
  id: z.string(),
  name: z.string().describe('Unique, whatever its case. Keys and laptops name their owner by it.'),
  groups: z.array(z.string()),
  chat: z.array(z.string()).describe('Who they are on chat services, such as slack:U012AB3CD.'),
  keys: z.array(keyRow).describe("Their own and their agents', unless revoked."),
  created_at: z.string(),
});

export const peopleList = z.object({
  people: z.array(personRecord),
  groups: z.array(z.object({ name: z.string(), members: z.array(z.string()), in_policy: z.boolean() })),
  owner_may_approve: z.boolean(),
  unowned_keys: z.array(keyRow).describe('Live keys that belong to nobody.'),
});

export const personRemoved = z.object({ name: z.string(), keys_revoked: z.number(), laptops_revoked: z.number() });

export const caller = z.object({
  id: z.string(),
  name: z.string(),
  role: keyRole,
  person: z.string().nullable(),
  on_server: z.boolean().describe("A team's server answers, and not a laptop's daemon."),
});

export const approversSchema = z.object({
  groups: z.array(z.array(z.string())).describe('An approver must be in one group of each list.'),
  owner: z.string().nullable().describe("The agent's owner, if the policy bars them."),
  people: z.array(z.string()).describe('Who can approve: the first 20.'),
  more: z.number().describe('How many others can.'),
  refusal: z.enum(['unnamed', 'owner', 'group', 'unknown-owner']).nullable().describe('Why the caller cannot.'),
});

export type PersonRequest = z.input<typeof personRequest>;
export type PersonChange = z.input<typeof personChange>;
export type PersonRecord = z.infer<typeof personRecord>;
export type PeopleList = z.infer<typeof peopleList>;
export type PersonRemoved = z.infer<typeof personRemoved>;
export type Caller = z.infer<typeof caller>;
export type Approvers = z.infer<typeof approversSchema>;
