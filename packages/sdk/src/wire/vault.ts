import * as z from 'zod';
import { identifier, requiredText } from './fields.ts';

export const secretName = z
  .string()
  .regex(/^[A-Za-z_][\w-]{0,127}$/, 'must be letters, digits, _ and -, such as STRIPE_KEY');

export const secretScope = z.object({
  agent_id: identifier.optional().describe('Without it, the secret is for every agent.'),
});
export const secretRequest = secretScope.extend({ name: secretName, value: requiredText(65_536) });

/** No route returns a secret's value. */
export const secretRow = z.object({
  name: z.string(),
  agent_id: z.string().nullable(),
  key_id: z.string().describe('The master key that it is encrypted under.'),
  created_at: z.string(),
  updated_at: z.string(),
});
export type SecretRecord = z.infer<typeof secretRow>;
