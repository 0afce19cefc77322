import type { ChannelCredentials, ChannelKind } from '@checkrein/sdk/wire';

export interface Guide {
  kind: ChannelKind;
  apiUrl?: string;
  /** What to do at the service before the questions. */
  steps: string[];
  /** What can only be done once the channel is connected. */
  laterSteps?: string[];
  /** In the order of the lines on stdin. */
  questions: { [Name in keyof ChannelCredentials]: string };
}

const SLACK_MANIFEST = {
  display_information: { name: 'Checkrein' },
  features: {
    app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false },
    bot_user: { display_name: 'Checkrein' },
    slash_commands: Object.entries({
      '/approve': 'Approve a request',
      '/deny': 'Deny a request',
      '/approve-always': 'Always allow a call',
      '/batch': 'Answer several requests',
      '/pending': 'List the requests that wait',
    }).map(([command, description]) => ({ command, description })),
  },
  oauth_config: {
    scopes: { bot: ['chat:write', 'commands', 'im:history', 'channels:history', 'groups:history', 'reactions:read'] },
  },
  settings: {
    socket_mode_enabled: true,
    interactivity: { is_enabled: true },
    event_subscriptions: { bot_events: ['message.im', 'message.channels', 'message.groups', 'reaction_added'] },
  },
};

const feishuAt = (host: string): Guide => ({
  kind: 'feishu',
  steps: [
    `Create a custom app at https://${host}/app, and add the Bot capability.`,
    'Give it the scopes im:message:send_as_bot, im:message.p2p_msg:readonly, im:message.group_at_msg:readonly and im:message.reactions:read.',
    'Open "Credentials & Basic Info".',
  ],
  laterSteps: [
    'Under "Events & Callbacks", choose the persistent connection for both.',
    'Add the events im.message.receive_v1 and im.message.reaction.created_v1, and the callback card.action.trigger.',
    'Publish a version of the app.',
  ],
  questions: { app_id: 'App ID', app_secret: 'App Secret' },
});

export const GUIDES: Record<ChannelKind | 'lark', Guide> = {
  telegram: {
    kind: 'telegram',
    steps: ['In Telegram, send /newbot to @BotFather. Each computer or server needs a bot of its own.'],
    questions: { bot_token: 'Bot token' },
  },
  slack: {
    kind: 'slack',
    steps: [
      `At https://api.slack.com/apps, create an app from this manifest:\n\n${JSON.stringify(SLACK_MANIFEST)}\n`,
      'Install it to your workspace. The bot token is under "OAuth & Permissions".',
      'Under "Basic Information", generate an app-level token with the scope connections:write.',
    ],
    questions: { bot_token: 'Bot token (xoxb-…)', app_token: 'App-level token (xapp-…)' },
  },
  feishu: feishuAt('open.feishu.cn'),
  lark: { ...feishuAt('open.larksuite.com'), apiUrl: 'https://open.larksuite.com' },
  webhook: { kind: 'webhook', steps: [], questions: { url: 'URL', signing_secret: 'Signing secret (optional)' } },
  desktop: { kind: 'desktop', steps: [], questions: {} },
};

export const numbered = (steps: readonly string[]): string =>
  steps.map((step, place) => `${place + 1}. ${step}\n`).join('');
