import { sha256 } from '../ledger/chain.ts';
import { screenAndRecord } from '../privacy/screening.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import type { Alert } from './alerts.ts';
import { detailsOf } from './card.ts';
import type { Channel } from './channel-table.ts';
import { destinationOf } from './kinds.ts';
import { Outbox } from './outbox.ts';

export async function queueAlert(workspace: Workspace, channels: Channel[], alert: Alert): Promise<void> {
  const { kind, title, details = [], key } = alert;
  const subject = key && sha256(`${kind} ${key}`);
  for (const channel of channels) {
    const chat = destinationOf(channel);
    const outbox = new Outbox(workspace, channel.id);
    if (chat === undefined || (subject && (await outbox.has(subject)))) continue;
    const lines = details.map((line) => (typeof line === 'string' ? line : line[channel.language]));
    const text = lines.map((line) => line.replaceAll('\n', '\\n')).join('\n');
    const passage = { text, direction: 'outbound', tool: `chat:${channel.kind}` } as const;
    const screened = await screenAndRecord(workspace, passage, { agent: 'checkrein' });
    const card = {
      title: `Checkrein: ${title[channel.language]}`,
      details: detailsOf(screened.text.split('\n').filter(Boolean)),
      event: { type: `alert.${kind}` },
    };
    await outbox.add(card, { kind: 'alert', chat, subject });
    workspace.events.publish('alert.queued', { kind });
  }
}
