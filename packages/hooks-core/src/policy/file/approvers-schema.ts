import * as z from 'zod';

const group = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u, 'must be a group such as on-call: letters, digits, "-", "_" and "."');
const groups = z.union([group, z.array(group).min(1).max(50)]);

export const approvers = z
  .strictObject({
    default: groups.describe('The groups that answer what no other key names. A member of any of them may approve.'),
    rules: z.record(z.string().min(1), groups).describe("The groups that answer a rule's asks, by its id."),
    agents: z.record(z.string().min(1), groups).describe('The groups that answer for an agent, by its id or its key.'),
    ownerMayApprove: z.boolean().describe('With false, nobody approves a request of their own agents.'),
  })
  .partial();

export type ApproverSettings = z.infer<typeof approvers>;
