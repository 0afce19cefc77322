import type { ChannelTest } from '@checkrein/sdk/wire';
import type { Workspace } from '../workspaces/workspace.ts';
import { type Channel, storedChannel } from './channel-table.ts';
import { openService } from './credentials.ts';
import { faultOf, noteFault } from './faults.ts';
import { destinationOf } from './kinds.ts';

const TITLES = {
  en: 'Checkrein: this is a test. Requests for approval will arrive here.',
  zh: 'Checkrein：这是一条测试消息。审批请求会发送到这里。',
};

/** It goes past the queue, so that the sender learns at once what the service said. */
export async function sendTest(workspace: Workspace, channel: Channel, signal: AbortSignal): Promise<ChannelTest> {
  const chat = destinationOf(channel);
  if (chat === undefined)
    return { ok: false, fault: channel.listen_fault ?? 'it has no chat yet. Send the bot an invite' };
  const card = { title: TITLES[channel.language], event: { type: 'test' } };
  const send_fault = await openService(workspace, channel, signal)
    .then((service) => service.send(card, { chat, key: crypto.randomUUID() }))
    .then(() => null, faultOf);
  await noteFault(workspace, channel.id, 'send_fault', send_fault);
  const deaf = (await storedChannel(workspace.store, channel.id))?.listen_fault ?? null;
  const fault = send_fault ?? (deaf && `it sends, but hears no answers: ${deaf}`);
  return { ok: !fault, fault };
}
