import * as z from 'zod';
import { requiredText } from './fields.ts';

const channelKind = z.enum(['telegram', 'slack', 'feishu', 'webhook', 'desktop']);
const alertKind = z.enum(['finished', 'loop', 'budget', 'security']);

const chatId = z
  .string()
  .trim()
  .regex(/^[\w-]{1,100}$/, 'must be an id, not a name');
const token = z
  .string()
  .trim()
  .regex(/^[!-~]{1,2000}$/, 'must be ASCII with no spaces');

const channelCredentials = z
  .strictObject({
    bot_token: token.describe('Telegram and Slack.'),
    app_token: token.describe('Slack: an app-level token with connections:write.'),
    app_id: token.describe('Feishu.'),
    app_secret: token.describe('Feishu.'),
    url: token.describe('Webhook.'),
    signing_secret: token.describe('Webhook: whsec_ and base64. Without it, one is made.'),
  })
  .partial()
  .describe('They go into the vault, and are never returned.');
const credentialName = channelCredentials.keyof();

const channelUser = z.object({
  id: chatId.describe("The service's own id: a number on Telegram, U… on Slack, ou_… on Feishu."),
  name: requiredText(100).optional().describe('For the ledger.'),
});

const channelSettings = z.object({
  name: requiredText(100),
  enabled: z.boolean(),
  language: z.enum(['en', 'zh']),
  chat: chatId.nullable().describe('The conversation that gets the messages. The first invite that is used sets it.'),
  users: z.array(channelUser).max(200).describe('Only these may answer.'),
  alerts: z.array(alertKind).max(20).describe('What is sent besides requests for approval.'),
});

export const channelChange = channelSettings.partial().extend({ credentials: channelCredentials.optional() });

export const channelRequest = z.object({
  kind: channelKind,
  ...channelChange.shape,
  api_url: requiredText(500).optional().describe("In place of the service's own, such as https://open.larksuite.com."),
});

export const channelRecord = channelSettings.extend({
  id: z.string(),
  kind: channelKind,
  api_url: z.string().nullable(),
  host: z.string().nullable().describe('Where its messages go.'),
  state: z.enum(['off', 'unlinked', 'ready', 'failing']).describe('`unlinked` lacks a chat or users: send an invite.'),
  fault: z.string().nullable().describe('Why it is failing.'),
  created_at: z.string(),
});

export const channelList = z.object({
  channels: z.array(channelRecord),
  kinds: z
    .array(z.object({ kind: channelKind, credentials: z.array(credentialName), takes_answers: z.boolean() }))
    .describe('What can be added here, and the credentials that each needs.'),
  asks_at_host: z.boolean().describe("Hosts' asks go to their own prompts, not to chat: `approvals.via` is `host`."),
});

export const channelAdded = z.object({
  channel: channelRecord,
  signing_secret: z.string().optional().describe('Only if it was made here, and only this once.'),
});

export const channelTest = z.object({ ok: z.boolean(), fault: z.string().nullable() });

export const channelInvite = z.object({
  message: z.string().describe('Whoever first sends this to the bot is listed as a user.'),
  expires_at: z.string(),
});

export type ChannelKind = z.infer<typeof channelKind>;
export type AlertKind = z.infer<typeof alertKind>;
export type ChannelCredentials = z.infer<typeof channelCredentials>;
export type ChannelUser = z.infer<typeof channelUser>;
export type ChannelSettings = z.infer<typeof channelSettings>;
export type ChannelChange = z.infer<typeof channelChange>;
export type ChannelRequest = z.infer<typeof channelRequest>;
export type ChannelRecord = z.infer<typeof channelRecord>;
export type ChannelList = z.infer<typeof channelList>;
export type ChannelAdded = z.infer<typeof channelAdded>;
export type ChannelTest = z.infer<typeof channelTest>;
export type ChannelInvite = z.infer<typeof channelInvite>;
