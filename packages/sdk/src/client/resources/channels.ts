import type {
  ChannelAdded,
  ChannelChange,
  ChannelInvite,
  ChannelList,
  ChannelRecord,
  ChannelRequest,
  ChannelTest,
} from '../../wire/channels.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

/** The chats, webhooks and desktop that are told of requests and alerts. */
export class Channels extends Resource {
  /** Without their credentials. */
  list(options?: RequestOptions): Promise<ChannelList> {
    return this.transport.get('/api/channels', undefined, options);
  }

  create(params: ChannelRequest, options?: RequestOptions): Promise<ChannelAdded> {
    return this.transport.post('/api/channels', params, options);
  }

  async update(id: string, params: ChannelChange, options?: RequestOptions): Promise<{ channel: ChannelRecord }> {
    return this.transport.patch(route`/api/channels/${id}`, params, options);
  }

  /** Sends a test message. */
  async test(id: string, options?: RequestOptions): Promise<ChannelTest> {
    return this.transport.post(route`/api/channels/${id}/test`, {}, options);
  }

  /** Makes a one-use message by which a person lists themselves. It replaces the last one. */
  async invite(id: string, options?: RequestOptions): Promise<ChannelInvite> {
    return this.transport.post(route`/api/channels/${id}/invite`, {}, options);
  }

  async delete(id: string, options?: RequestOptions): Promise<{ deleted: true; id: string }> {
    return this.transport.delete(route`/api/channels/${id}`, undefined, options);
  }
}
