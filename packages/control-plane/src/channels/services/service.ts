import type { OutboundRequest } from '@checkrein/sdk/outbound';
import type { ChannelCredentials } from '@checkrein/sdk/wire';
import type { Machine } from '@checkrein/sdk/world';
import { fetchFrom } from '../../outbound/outbound.ts';
import { SECOND_MS } from '../../storage/times.ts';
import type { Card } from '../card.ts';

export interface Access {
  machine: Machine;
  credentials: ChannelCredentials;
  apiUrl: string;
  /** Ends every request and connection. */
  signal: AbortSignal;
}

interface Address {
  chat: string;
  /** The same on every attempt, for services that drop a repeat. */
  key: string;
}

/** What a person did in a chat. A button's value and a reaction's emoji are its text. */
export interface Incoming {
  /** The same if the service delivers it again. */
  id: string;
  via: 'text' | 'button' | 'reaction';
  chat?: string;
  /** Nobody else reads or writes there. */
  isDirect?: boolean;
  user: { id: string; name?: string };
  text: string;
  /** By the service's clock. */
  at?: number;
  /** The message that it answers, or is on. */
  target?: string;
  /** Where an answer to it belongs. */
  thread?: string;
}

interface Listener {
  connected(): void;
  /** It never rejects. */
  heard(incoming: Incoming): Promise<void>;
}

/** Translates between cards and one service. It decides nothing. */
export interface Service {
  /** Resolves with the message's id, and the service's time for it. */
  send(card: Card, address: Address): Promise<{ id: string; at: number }>;
  replace(id: string, card: Card, address: Address): Promise<unknown>;
  /** Rejects if the service refuses the credentials. It needs no chat, and shows nobody anything. */
  signIn?(): Promise<unknown>;
  /** Resolves when the service asks for a new connection, and rejects when this one fails. */
  listen?(listener: Listener): Promise<void>;
}

export class ServiceError extends Error {
  constructor(
    message: string,
    readonly advice: {
      retryAfterMs?: number;
      /** This message will never be taken, though others may. */
      isFinal?: boolean;
    } = {},
  ) {
    super(message);
  }
}

export const waitOf = (seconds: unknown): number | undefined =>
  Number(seconds) > 0 ? Number(seconds) * SECOND_MS : undefined;

/** Sends JSON. A body that is none, as from a gateway in between, reads as an empty object. */
export async function exchange<Body>({ machine, signal }: Access, request: OutboundRequest, json: object) {
  const { status, headers, text } = await fetchFrom(machine, {
    method: 'POST',
    timeoutMs: 15 * SECOND_MS,
    maxRedirects: 0,
    ...request,
    headers: { 'content-type': 'application/json; charset=utf-8', ...request.headers },
    body: JSON.stringify(json),
    signal,
  });
  let body: Partial<Body> = {};
  try {
    body = JSON.parse(text) ?? {};
  } catch {
    // The status says what happened.
  }
  return { status, headers, body };
}
