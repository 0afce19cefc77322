import { createSecureContext } from 'node:tls';
import { authoritiesIn, explainTls, proxyFor } from '@checkrein/sdk/outbound';
import { SSEClientTransport, SseError } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { FetchLike, Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { Agent, fetch, ProxyAgent, type RequestInit } from 'undici';
import { causeOf, type Message } from './messages.ts';
import type { OpenChannel } from './upstream.ts';

export interface RemoteServer {
  url: string;
  /** The transport that came before Streamable HTTP. */
  sse?: boolean;
  headers: Record<string, string>;
  /** In PEM. `ca` takes the place of the system's authorities. */
  tls?: { ca?: Buffer; cert?: Buffer; key?: Buffer; passphrase?: string };
}

const FAREWELL_MS = 1000;
const PING = { jsonrpc: '2.0', id: 'checkrein-ping', method: 'ping' } as const;

function secureContextOf({ tls }: RemoteServer) {
  const ca = tls?.ca ?? authoritiesIn(process.env);
  try {
    return createSecureContext({ ...tls, ca });
  } catch (cause) {
    throw new Error(`the client certificate, its key or its passphrase cannot be used: ${causeOf(cause)}`);
  }
}

function explained(error: unknown): never {
  const why = explainTls(error);
  throw why ? new Error(`TLS failed: ${why}. For this server alone, use --ca, --cert and --key`) : error;
}

/** A server at a URL. The SDK's transports follow a redirect only within its origin. */
export function remoteChannel(server: RemoteServer): OpenChannel {
  const tls = { secureContext: secureContextOf(server) };
  const proxy = proxyFor(new URL(server.url), process.env);
  return ({ line, interrupted, ended }) => {
    // A tool may take any time, and a stream may be silent for hours.
    const patience = { headersTimeout: 0, bodyTimeout: 0 };
    const dispatcher = proxy
      ? new ProxyAgent({ uri: proxy.href, requestTls: tls, ...patience })
      : new Agent({ connect: tls, ...patience });
    const send = (url: string | URL, init: object) =>
      fetch(url, { ...(init as RequestInit), dispatcher }).catch(explained);
    const options = { fetch: send as unknown as FetchLike, requestInit: { headers: server.headers } };
    const url = new URL(server.url);
    const http = server.sse ? undefined : new StreamableHTTPClientTransport(url, options);
    const transport: Transport = http ?? new SSEClientTransport(url, options);
    let initializeId: Message['id'];
    transport.onmessage = (message) => {
      const { id, result } = message as Message;
      if (id === initializeId && typeof result?.protocolVersion === 'string')
        transport.setProtocolVersion?.(result.protocolVersion);
      line(JSON.stringify(message));
    };
    transport.onerror = (error) => {
      if (error instanceof SseError) ended(`was lost: ${causeOf(error)}`);
      // A broken stream does not say whose reply it carried. If the server is down, none will come.
      else if (error.message.startsWith('SSE stream disconnected'))
        transport.send(PING).catch((cause) => interrupted(`was lost: ${causeOf(cause)}`));
    };
    let ready = transport.start();
    ready.catch((error) => ended(`cannot be reached: ${causeOf(error)}`));
    return {
      async send({ message, line: text }) {
        if (message.method === 'initialize') initializeId = message.id;
        const sent = ready.then(() => transport.send(JSON.parse(text)));
        // Each message is a request of its own, and none may overtake the end of the handshake.
        if (message.method === 'notifications/initialized') ready = sent.catch(() => {});
        await sent.catch((error) => {
          if (!(error instanceof StreamableHTTPError)) throw error;
          if (error.code === 404 && http?.sessionId) ended('has ended the session');
          throw new Error(`HTTP status ${error.code}`, { cause: error });
        });
      },
      async close() {
        const timer = setTimeout(() => transport.close(), FAREWELL_MS);
        await http?.terminateSession().catch(() => {});
        clearTimeout(timer);
        await transport.close();
        ended('was disconnected');
        await dispatcher.destroy();
      },
    };
  };
}
