import { signatureHeaders } from '../../outbound/webhook-signature.ts';
import type { Card } from '../card.ts';
import { type Access, exchange, type Service, ServiceError, waitOf } from './service.ts';

/** The receiver will not take this body, however often it comes. */
const REFUSALS = [400, 413, 415, 422];

export function webhook(access: Access): Service {
  const { url = '', signing_secret = '' } = access.credentials;

  async function post(id: string, { event, title, act, details = [], notes = [] }: Card) {
    const at = Date.now();
    const { type = 'note', ...facts } = event ?? {};
    const payload = { type, timestamp: new Date(at).toISOString(), data: { ...facts, title, act, details, notes } };
    const signed = signatureHeaders(signing_secret, id, JSON.stringify(payload), at);
    const { status, headers } = await exchange(access, { url, headers: signed }, payload);
    if (status < 300) return { id, at };
    const advice = { retryAfterMs: waitOf(headers['retry-after']), isFinal: REFUSALS.includes(status) };
    throw new ServiceError(`the webhook answered ${status}`, advice);
  }

  return {
    send: (card, { key }) => post(`msg_${key}`, card),
    replace: (id, card) => post(`${id}_closed`, card),
  };
}
