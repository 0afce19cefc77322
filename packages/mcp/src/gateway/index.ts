import type { RemoteServer } from './remote-channel.ts';
import type { OpenChannel } from './upstream.ts';

export { childChannel } from './child-channel.ts';
export { inspectServer } from './list-tools.ts';
export { causeOf } from './messages.ts';
export { serveGateway } from './serve-gateway.ts';
export type { OpenChannel };

/** The HTTP client loads only for a server that needs it. */
export const remoteChannel = async (server: RemoteServer): Promise<OpenChannel> =>
  (await import('./remote-channel.ts')).remoteChannel(server);
