import type { ChannelCredentials, ChannelKind } from '@checkrein/sdk/wire';
import { SIGNING_SECRET } from '../outbound/webhook-signature.ts';
import type { Channel } from './channel-table.ts';
import { showOnDesktop } from './services/desktop.ts';
import { type Access, type Service, ServiceError } from './services/service.ts';

interface Kind {
  apiUrl?: string;
  /** Each one's form, and how to say it. */
  credentials: { [Name in keyof ChannelCredentials]: [RegExp, string] };
  /** The credential that only one listener may use at a time. */
  bot?: keyof ChannelCredentials;
  userId?: [RegExp, string];
  /** Loads the service's code. */
  open(access: Access): Promise<Service>;
}

const desktop = ({ machine }: Access): Service => ({
  async send({ title, details = [] }) {
    const fault = machine.remote ? 'a server has no desktop' : await showOnDesktop(title, details);
    if (fault) throw new ServiceError(fault, { isFinal: true });
    return { id: '', at: Date.now() };
  },
  replace: async () => {},
});

export const KINDS: Record<ChannelKind, Kind> = {
  telegram: {
    apiUrl: 'https://api.telegram.org',
    credentials: { bot_token: [/^\d+:[\w-]+$/, 'the token from BotFather: digits, a colon and a key'] },
    bot: 'bot_token',
    userId: [/^\d+$/, 'a number'],
    open: async (access) => (await import('./services/telegram.ts')).telegram(access),
  },
  slack: {
    apiUrl: 'https://slack.com/api',
    credentials: {
      bot_token: [/^xoxb-/, 'the bot token, which starts with xoxb-'],
      app_token: [/^xapp-/, 'an app-level token, which starts with xapp-'],
    },
    bot: 'app_token',
    userId: [/^[UW][A-Z\d]+$/, 'a member id, such as U012AB3CD'],
    open: async (access) => (await import('./services/slack.ts')).slack(access),
  },
  feishu: {
    apiUrl: 'https://open.feishu.cn',
    credentials: { app_id: [/^cli_/, 'the App ID, which starts with cli_'], app_secret: [/./, 'the App Secret'] },
    bot: 'app_secret',
    userId: [/^ou_/, 'an open id, which starts with ou_'],
    open: async (access) => (await import('./services/feishu.ts')).feishu(access),
  },
  webhook: {
    credentials: {
      url: [/^https?:\/\//i, 'an https URL'],
      signing_secret: SIGNING_SECRET,
    },
    open: async (access) => (await import('./services/webhook.ts')).webhook(access),
  },
  desktop: { credentials: {}, open: async (access) => desktop(access) },
};

export const takesAnswers = (kind: ChannelKind): boolean => KINDS[kind].bot !== undefined;

/** The chat that gets a channel's messages, if it has one yet. A webhook and the desktop need none. */
export const destinationOf = ({ kind, chat }: Channel): string | undefined =>
  takesAnswers(kind) ? (chat ?? undefined) : '';
