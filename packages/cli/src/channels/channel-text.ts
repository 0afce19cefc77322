import type { ChannelInvite, ChannelRecord, ChannelTest } from '@checkrein/sdk/wire';
import { localTime } from '../ledger/entry.ts';
import { printable } from '../report/printable.ts';

export const ASKS_AT_HOST =
  'An agent host with a prompt of its own still asks there, so those asks never reach a channel.\n' +
  "With approvals.via set to inbox, they wait for an answer in chat, the console or the terminal, and the host's prompt stays silent.\n";

export function describeChannel({ id, name, kind, state, fault, host, chat, users, alerts }: ChannelRecord): string {
  const lines = [
    [id, name, name !== kind && `(${kind})`, state, host, chat && `chat ${chat}`].filter(Boolean).join('  '),
    fault,
    state === 'unlinked' && `Nobody can answer yet. Run: checkrein channels invite ${id}`,
    users.length > 0 &&
      `May answer: ${users.map((user) => (user.name ? `${user.name} (${user.id})` : user.id)).join(', ')}`,
    alerts.length > 0 && `Alerts: ${alerts.join(', ')}`,
  ];
  return `${lines.flatMap((line) => (line ? printable(line) : [])).join('\n  ')}\n`;
}

export const describeInvite = ({ message, expires_at }: ChannelInvite, { chat }: ChannelRecord): string =>
  `${chat ? 'Have the person send this to the bot' : 'Send this to the bot, in the chat that is to get the requests'}. ` +
  `It works once, until ${localTime(expires_at)}:\n\n  ${printable(message)}\n\n`;

export const describeTest = ({ fault }: ChannelTest): string =>
  fault ? `The test failed: ${printable(fault)}\n` : 'A test message was sent.\n';
