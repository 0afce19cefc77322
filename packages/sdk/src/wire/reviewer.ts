import * as z from 'zod';
import { requiredText } from './fields.ts';
import { secretName } from './vault.ts';

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** A key may cross the network only under TLS. */
export const exposesKey = (url: string): boolean =>
  new URL(url).protocol === 'http:' && !LOOPBACK.test(new URL(url).hostname);

const baseUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http or https URL', abort: true })
  .max(2048)
  .refine((url) => !/[?#]|\/\/[^/]*@/.test(url), 'must hold no credentials, query or fragment');

export const reviewerEndpoint = z.object({
  protocol: z.enum(['openai', 'anthropic']),
  url: baseUrl.optional().describe("The base URL, as the provider's own SDK takes it. The default is the provider's."),
  model: requiredText(200),
  fallback_model: requiredText(200).optional().describe('Asked when the first model gives no answer.'),
  timeout_seconds: z.number().min(0.1).max(25).optional().describe('For a whole review. The default is 8.'),
});

export const reviewerSettings = reviewerEndpoint.extend({
  secret: secretName.optional().describe('The name of the key in the vault. A local model may need none.'),
});

export const reviewerState = z.object({
  reviewer: reviewerSettings.nullable(),
  breaker: z
    .object({ reason: z.string(), probe_at: z.string() })
    .nullable()
    .describe('Set while the provider is left alone after failures.'),
});

export const reviewerTest = z.object({ ok: z.boolean(), detail: z.string(), elapsed_ms: z.number() });

export type ReviewerEndpoint = z.infer<typeof reviewerEndpoint>;
export type ReviewerSettings = z.infer<typeof reviewerSettings>;
export type ReviewerState = z.infer<typeof reviewerState>;
export type ReviewerTest = z.infer<typeof reviewerTest>;
