import { randomUUID, sign } from 'node:crypto';
import { canonicalJson } from './act-hash.ts';

/** What a body's `_signature` covers: all the rest of it. */
export const signedText = (body: object): string => canonicalJson({ ...body, _signature: undefined });

/** Signs a body with an agent's paired key, given as PEM. The result is good for one request within five minutes. */
export function signBody<Body extends object>(body: Body, privateKey: string) {
  // The server sees the body after JSON has turned dates and the like into text.
  const sent: Body = JSON.parse(JSON.stringify(body));
  const dated = { ...sent, _nonce: randomUUID(), _signed_at: new Date().toISOString() };
  return { ...dated, _signature: sign('sha256', Buffer.from(signedText(dated)), privateKey).toString('base64') };
}
