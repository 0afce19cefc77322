import { redact } from '@checkrein/hooks-core';
import type {
  ChannelAdded,
  ChannelChange,
  ChannelCredentials,
  ChannelKind,
  ChannelRecord,
  ChannelRequest,
  ChannelSettings,
} from '@checkrein/sdk/wire';
import { ApiError, invalid, notFound } from '../http/api-error.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import type { Signer } from '../ledger/entry.ts';
import { refusalOf } from '../outbound/outbound.ts';
import { newSigningSecret } from '../outbound/webhook-signature.ts';
import { durably } from '../storage/durable.ts';
import { newId } from '../storage/ids.ts';
import { refuseIfFull } from '../storage/refuse-if-full.ts';
import type { Store } from '../storage/schema.ts';
import { SECOND_MS } from '../storage/times.ts';
import type { Workspace } from '../workspaces/workspace.ts';
import {
  type Channel,
  type ChannelRow,
  channelChanges,
  channelRows,
  storedChannel,
  updateChannel,
} from './channel-table.ts';
import { credentialsOf, dropCredentials, keepCredentials } from './credentials.ts';
import { faultOf } from './faults.ts';
import { KINDS, takesAnswers } from './kinds.ts';
import type { Access } from './services/service.ts';

const MAX_CHANNELS = 20;
const SIGN_IN_MS = 20 * SECOND_MS;

export async function existingChannel(store: Store, id: string): Promise<Channel> {
  const channel = await storedChannel(store, id);
  if (!channel) throw notFound('Channel');
  return channel;
}

export function channelRecord(channel: Channel): ChannelRecord {
  const { id, kind, name, enabled, language, chat, users, alerts, api_url, host, created_at } = channel;
  const fault = enabled ? (channel.send_fault ?? channel.listen_fault) : null;
  const isUnlinked = takesAnswers(kind) && (!chat || users.length === 0);
  const state = !enabled ? 'off' : fault ? 'failing' : isUnlinked ? 'unlinked' : 'ready';
  return { id, kind, name, enabled, language, chat, users, alerts, api_url, host, state, fault, created_at };
}

function checkedSettings(kind: ChannelKind, settings: ChannelSettings): string {
  const [form, what] = KINDS[kind].userId ?? [];
  if (!form && (settings.chat || settings.users.length > 0))
    throw invalid(`${settings.chat ? 'chat' : 'users'}: a ${kind} channel takes no answers`);
  if (settings.users.some(({ id }) => !form?.test(id))) throw invalid(`users: an id must be ${what}`);
  const users = [...new Map(settings.users.map((user) => [user.id, user])).values()];
  return JSON.stringify({ ...settings, name: redact(settings.name), users, alerts: [...new Set(settings.alerts)] });
}

/** Or else a wrong token would show only as an invite that the bot never answers. */
async function refuseIfUnusable(kind: ChannelKind, access: Omit<Access, 'signal'>): Promise<void> {
  try {
    await (await KINDS[kind].open({ ...access, signal: AbortSignal.timeout(SIGN_IN_MS) })).signIn?.();
  } catch (error) {
    throw new ApiError(400, `Nothing was saved, as signing in to ${kind} failed: ${faultOf(error)}`);
  }
}

/** The columns that follow from a channel's credentials. @throws if they cannot work. */
async function connectionOf(
  { guard, store }: Workspace,
  { id, kind, api_url }: Pick<Channel, 'id' | 'kind' | 'api_url'>,
  given: ChannelCredentials,
) {
  const { credentials: forms, apiUrl, bot: botCredential } = KINDS[kind];
  const faults = (Object.keys({ ...forms, ...given }) as (keyof ChannelCredentials)[]).flatMap((name) => {
    const [form, what] = forms[name] ?? [];
    if (!form) return `credentials.${name}: a ${kind} channel has none`;
    return form.test(given[name] ?? '') ? [] : `credentials.${name}: must be ${what}`;
  });
  if (api_url && !apiUrl) faults.push(`api_url: a ${kind} channel has none`);
  if (faults.length > 0) throw invalid(...faults);
  const url = given.url ?? api_url ?? apiUrl;
  const refusal = url && (await refusalOf(guard.machine, url));
  if (refusal) throw invalid(`${given.url ? 'credentials.url' : 'api_url'}: ${refusal}`);
  const bot = botCredential ? sha256(`${kind} ${given[botCredential]}`) : null;
  const rivals = store.db.selectFrom('channels').select('id').where('bot', '=', bot).where('id', '!=', id);
  const rival = bot && (await rivals.select('workspace_id').executeTakeFirst());
  if (rival) {
    const named = rival.workspace_id === store.workspace ? ` (${rival.id})` : '';
    throw new ApiError(409, `Another channel uses this bot${named}, and a bot can serve only one`);
  }
  await refuseIfUnusable(kind, { machine: guard.machine, credentials: given, apiUrl: url ?? '' });
  const host = url ? new URL(url).host : null;
  return { bot, host, connection: newId('c', 16), send_fault: null, listen_fault: null };
}

const announce: typeof recordChange = (...change) => {
  channelChanges.tell();
  return recordChange(...change);
};

export async function addChannel(workspace: Workspace, by: Signer, request: ChannelRequest): Promise<ChannelAdded> {
  const { store } = workspace;
  const { kind, api_url, credentials: given = {}, ...chosen } = request;
  await refuseIfFull(channelRows(store), MAX_CHANNELS, 'channels');
  if (kind === 'desktop') await refuseIfFull(channelRows(store).where('kind', '=', kind), 1, 'desktop channel');
  const defaults = { name: kind, enabled: true, language: 'en' as const, chat: null, users: [] };
  const settings = checkedSettings(kind, { ...defaults, alerts: ['security'], ...chosen });
  const made = kind === 'webhook' && !given.signing_secret && { signing_secret: newSigningSecret() };
  const credentials = { ...given, ...made };
  const identity = { id: newId('ch', 8), kind, api_url: api_url?.replace(/\/+$/, '') ?? null };
  const row = { ...identity, ...(await connectionOf(workspace, identity, credentials)), settings };
  await keepCredentials(workspace, row.id, credentials);
  const created_at = workspace.now().toISOString();
  await durably(store, ({ db }) =>
    db
      .insertInto('channels')
      .values({ ...row, workspace_id: workspace.id, created_at })
      .execute(),
  );
  const channel = channelRecord(await existingChannel(store, row.id));
  await announce(workspace, by, 'channel.add', { id: row.id, kind, host: row.host, ...chosen });
  return { channel, ...made };
}

export async function changeChannel(workspace: Workspace, by: Signer, id: string, change: ChannelChange) {
  const { credentials: given, ...chosen } = change;
  const channel = await existingChannel(workspace.store, id);
  const { name, enabled, language, chat, users, alerts } = channel;
  const settings = checkedSettings(channel.kind, { name, enabled, language, chat, users, alerts, ...chosen });
  let set: Partial<ChannelRow> = { settings, send_fault: null };
  if (given) {
    // New credentials mend a channel whose old ones cannot be read.
    const credentials = { ...(await credentialsOf(workspace, id).catch(() => ({}))), ...given };
    set = { ...set, ...(await connectionOf(workspace, channel, credentials)) };
    await keepCredentials(workspace, id, credentials);
  }
  await durably(workspace.store, (store) => updateChannel(store, id, set).execute());
  await announce(workspace, by, 'channel.change', { id, ...chosen, replaced: given && Object.keys(given) });
  return channelRecord(await existingChannel(workspace.store, id));
}

export async function removeChannel(workspace: Workspace, by: Signer, id: string): Promise<void> {
  const { kind, name } = await existingChannel(workspace.store, id);
  await dropCredentials(workspace, id);
  await durably(workspace.store, async ({ db, workspace: workspace_id }) => {
    await db.deleteFrom('channels').where('workspace_id', '=', workspace_id).where('id', '=', id).execute();
    for (const table of ['channel_messages', 'channel_events'] as const)
      await db.deleteFrom(table).where('workspace_id', '=', workspace_id).where('channel_id', '=', id).execute();
  });
  await announce(workspace, by, 'channel.remove', { id, kind, name });
}
