// As the Standard Webhooks specification says.
import { createHmac, randomBytes } from 'node:crypto';
import { SECOND_MS } from '../storage/times.ts';

/** Its form, and how to say it. */
export const SIGNING_SECRET: [RegExp, string] = [
  /^whsec_[A-Za-z\d+/]{32,}={0,2}$/,
  'whsec_ and at least 24 bytes in base64',
];

export const newSigningSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

export function signatureHeaders(secret: string, id: string, body: string, at = Date.now()): Record<string, string> {
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  const seconds = String(Math.floor(at / SECOND_MS));
  const signature = createHmac('sha256', key).update(`${id}.${seconds}.`).update(body).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': seconds, 'webhook-signature': `v1,${signature}` };
}
