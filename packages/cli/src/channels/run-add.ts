import { setTimeout as sleep } from 'node:timers/promises';
import type { Checkrein } from '@checkrein/sdk';
import type { ChannelInvite, ChannelRecord } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { agrees, hasTerminal } from '../installer/confirm.ts';
import { jsonLine } from '../report/printable.ts';
import { ASKS_AT_HOST, describeChannel, describeInvite, describeTest } from './channel-text.ts';
import { ask, readCredentials, type SettingFlags, settingsOf } from './given.ts';
import { GUIDES, type Guide, numbered } from './guides.ts';

const POLL_MS = 500;

type Flags = SettingFlags & AdminOptions & { kind?: string; apiUrl?: string; inbox?: boolean };

async function guideFor(context: Context, given: string | undefined): Promise<Guide> {
  const names = Object.keys(GUIDES).join(', ');
  const [name = ''] = given || !hasTerminal(context) ? [given] : await ask(context, [`Which one (${names})`]);
  const guide = Object.entries(GUIDES).find(([known]) => known === name.toLowerCase())?.[1];
  if (!guide) throw new UsageError(`Name one of: ${names}.`);
  return guide;
}

/** Resolves once someone has used the invite, the channel fails, or the invite has expired. */
async function linked(client: Checkrein, added: ChannelRecord, invite: ChannelInvite): Promise<ChannelRecord> {
  for (;;) {
    const channel = (await client.channels.list()).channels.find(({ id }) => id === added.id);
    if (!channel) throw new Error('The channel was removed in the meantime.');
    if (channel.state !== 'unlinked' || Date.parse(invite.expires_at) < Date.now()) return channel;
    await sleep(POLL_MS);
  }
}

/** Resolves with whether hosts still put asks to their own prompts. */
async function offerInbox(context: Context, client: Checkrein, { inbox, json }: Flags): Promise<boolean> {
  if (!(await client.channels.list()).asks_at_host) return false;
  const say = (text: string) => json || context.stdout.write(text);
  if (!inbox) say(`\n${ASKS_AT_HOST}`);
  if (!(inbox ?? (!json && hasTerminal(context) && (await agrees(context, 'Set it now?'))))) {
    say('To set it, put "approvals: { via: inbox }" in ~/.checkrein/policy.yaml.\n');
    return true;
  }
  const draft = await client.policy.preview({ edits: [{ path: ['approvals', 'via'], value: 'inbox' }] });
  await client.policy.push({ text: draft.text, base_version: draft.base_version, note: 'Send asks to the channels' });
  say("The workspace's policy now sends every ask to the inbox.\n");
  return false;
}

export async function addChannel(context: Context, flags: Flags): Promise<number> {
  const say = (text: string) => flags.json || context.stdout.write(text);
  const guide = await guideFor(context, flags.kind);
  const client = await adminClient(context, flags);
  if (hasTerminal(context)) context.stderr.write(numbered(guide.steps));
  const credentials = await readCredentials(context, guide);
  const request = { ...settingsOf(flags), kind: guide.kind, api_url: flags.apiUrl ?? guide.apiUrl, credentials };
  let { channel, signing_secret } = await client.channels.create(request);
  if (signing_secret) say(`Verify deliveries with this secret, which is not shown again:\n\n  ${signing_secret}\n\n`);

  const invite = channel.state === 'unlinked' ? await client.channels.invite(channel.id) : undefined;
  say(numbered(guide.laterSteps ?? []) + (invite ? describeInvite(invite, channel) : ''));
  if (invite && hasTerminal(context) && !flags.json) channel = await linked(client, channel, invite);
  const test = channel.state === 'ready' ? await client.channels.test(channel.id) : undefined;
  say(describeChannel(channel) + (test ? describeTest(test) : ''));
  const fails = channel.state === 'failing' || test?.ok === false;
  if (fails && channel.kind !== 'desktop')
    say(`The channel is kept. To replace its tokens, run: checkrein channels set ${channel.id} --credentials\n`);

  // The host's prompt stays until the channel can take its place.
  const mayOffer = !fails && channel.enabled && channel.kind !== 'desktop';
  const asks_at_host = mayOffer ? await offerInbox(context, client, flags) : undefined;
  if (flags.json) context.stdout.write(jsonLine({ channel, signing_secret, invite, test, asks_at_host }));
  return fails ? 1 : 0;
}
