import * as z from 'zod';
import { identifier, requiredText } from './fields.ts';

export const secretName = z
  .string()
  .regex(/^[A-Za-z_][\w-]{0,127}$/, 'must be letters, digits, _ and -, such as STRIPE_KEY');

const domain = z
  .string()
  .max(253)
  .toLowerCase()
  .regex(/^(?:\*\.(?=.*\.))?[\w-]+(?:\.[\w-]+)*$/, 'must be a host, such as github.com or *.example.com');

const secretTerms = z.object({
  domains: z.array(domain).max(50).describe('The only hosts that it may be sent to. If empty, any.'),
  totp: z.boolean().describe('The value is a TOTP seed. Only its current code is ever used.'),
  use: z
    .enum(['calls', 'env', 'browser'])
    .describe(
      "With `calls` it never leaves the control plane. The others also release it to a runner or a browser's helper.",
    ),
  holder: identifier.nullable().describe('The id of a key, other than an admin key, to which it is released.'),
});
export type SecretTerms = z.infer<typeof secretTerms>;

export const secretScope = z.object({
  agent_id: identifier.optional().describe('Without it, the secret is for every agent.'),
});
/** A term that is left out stays as it was. */
export const secretRequest = secretScope.extend({
  name: secretName,
  value: requiredText(65_536),
  ...secretTerms.partial().shape,
});
export type SecretRequest = z.infer<typeof secretRequest>;

export const secretRow = secretTerms.extend({
  name: z.string(),
  agent_id: z.string().nullable(),
  key_id: z.string().describe('The master key that it is encrypted under.'),
  created_at: z.string(),
  updated_at: z.string(),
});
export type SecretRecord = z.infer<typeof secretRow>;

export const releaseRequest = z.object({
  name: secretName,
  agent_id: identifier.optional(),
  use: z.enum(['env', 'browser']),
  origin: z.string().max(300).optional().describe('Of the frame that holds the field.'),
});
export type ReleaseRequest = z.infer<typeof releaseRequest>;

export const rotation = z.object({
  key_id: z.string(),
  new_key: z.boolean().describe('Only the operator makes one, and only where the keys are in a file.'),
  unreadable: z.array(z.string()).describe('Secrets that no present key opens.'),
});
export type Rotation = z.infer<typeof rotation>;
