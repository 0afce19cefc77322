import type { ChannelRecord } from '@checkrein/sdk/wire';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { ASKS_AT_HOST, describeChannel, describeInvite, describeTest } from './channel-text.ts';
import { readCredentials, type SettingFlags, settingsOf } from './given.ts';
import { GUIDES } from './guides.ts';

interface Naming extends AdminOptions {
  channel: string;
}

/** By its id, or by a name that only it has. */
async function find(context: Context, flags: Naming) {
  const named = flags.channel;
  const api = (await adminClient(context, flags)).channels;
  const [channel, another] = (await api.list()).channels.filter(({ id, name }) => id === named || name === named);
  if (another) throw new Error(`Several channels are called ${printable(named)}. Use the id.`);
  if (!channel) throw new Error(`There is no channel ${printable(named)}. See "checkrein channels".`);
  return { api, channel };
}

export async function listChannels(context: Context, flags: AdminOptions): Promise<void> {
  const { channels, asks_at_host } = await (await adminClient(context, flags)).channels.list();
  const text = channels.map(describeChannel).join('');
  const shown = text
    ? text + (asks_at_host ? `\n${ASKS_AT_HOST}` : '')
    : 'There is none. Run "checkrein channels add".\n';
  context.stdout.write(flags.json ? jsonLine({ channels, asks_at_host }) : shown);
}

function without({ users }: ChannelRecord, leaving: readonly string[]) {
  const unknown = leaving.find((who) => !users.some(({ id, name }) => who === id || who === name));
  if (unknown !== undefined) throw new Error(`${printable(unknown)} is not listed, so nothing was changed.`);
  return users.filter(({ id, name }) => !leaving.some((who) => who === id || who === name));
}

export async function setChannel(
  context: Context,
  flags: Naming & SettingFlags & { removeUser?: string[]; credentials: boolean },
): Promise<void> {
  const { api, channel } = await find(context, flags);
  const change = settingsOf(flags);
  if (change.users || flags.removeUser)
    change.users = [...without(channel, flags.removeUser ?? []), ...(change.users ?? [])];
  if (flags.credentials) change.credentials = await readCredentials(context, GUIDES[channel.kind]);
  const changed = await api.update(channel.id, change);
  context.stdout.write(flags.json ? jsonLine(changed) : describeChannel(changed.channel));
}

export async function inviteToChannel(context: Context, flags: Naming): Promise<void> {
  const { api, channel } = await find(context, flags);
  const invite = await api.invite(channel.id);
  context.stdout.write(flags.json ? jsonLine(invite) : describeInvite(invite, channel));
}

export async function testChannel(context: Context, flags: Naming): Promise<number> {
  const { api, channel } = await find(context, flags);
  const test = await api.test(channel.id);
  context.stdout.write(flags.json ? jsonLine(test) : describeTest(test));
  return test.ok ? 0 : 1;
}

export async function removeChannel(context: Context, flags: Naming): Promise<void> {
  const { api, channel } = await find(context, flags);
  const removed = await api.delete(channel.id);
  context.stdout.write(flags.json ? jsonLine(removed) : `Removed ${printable(channel.name)} and its credentials.\n`);
}
