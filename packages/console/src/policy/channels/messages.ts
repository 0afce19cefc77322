import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  channels: { en: 'Channels', zh: '渠道' },
  channelsHelp: {
    en: 'Where requests and alerts are sent. Only listed users may answer.',
    zh: '请求和提醒会发送到这些地方。只有列出的用户才能回复。',
  },
  newChannel: { en: 'New channel', zh: '新建渠道' },
  none: { en: 'No channel yet', zh: '还没有任何渠道' },
  noneHelp: {
    en: 'Add Telegram, Slack or Feishu to answer from your phone. No public URL is needed.',
    zh: '添加 Telegram、Slack 或飞书，即可在手机上回复，无需公网地址。',
  },
  asksAtHost: {
    en: 'Coding agents ask at their own prompts, so those asks do not reach a channel.',
    zh: '编程智能体在各自的提示中询问，因此这些询问不会发到渠道。',
  },
  useInbox: { en: 'Ask in the inbox', zh: '改为在收件箱询问' },
  service: { en: 'Service', zh: '服务' },
  kinds: {
    en: { telegram: 'Telegram', slack: 'Slack', feishu: 'Feishu', webhook: 'Webhook', desktop: 'Desktop' },
    zh: { telegram: 'Telegram', slack: 'Slack', feishu: '飞书', webhook: 'Webhook', desktop: '桌面通知' },
  },
  setUp: {
    en: {
      telegram: 'Send /newbot to @BotFather, and paste the token that it gives you.',
      slack:
        'Make a Slack app with Socket Mode on, and paste its two tokens. “checkrein channels add slack” prints its manifest.',
      feishu:
        'Make a custom app with a bot, and paste its credentials. “checkrein channels add feishu” lists its scopes.',
      webhook: 'Each message is posted to your URL, signed. It takes no answers.',
      desktop: 'Notifications on the machine that runs the daemon. It takes no answers.',
    },
    zh: {
      telegram: '向 @BotFather 发送 /newbot，然后粘贴它给出的令牌。',
      slack:
        '创建一个开启 Socket Mode 的 Slack 应用，然后粘贴它的两个令牌。“checkrein channels add slack”会给出应用清单。',
      feishu: '创建一个启用机器人的自建应用，然后粘贴它的凭证。“checkrein channels add feishu”会列出所需的权限。',
      webhook: '每条消息都会签名后发送到你的 URL，不接收回复。',
      desktop: '在运行守护进程的电脑上显示通知，不接收回复。',
    },
  },
  credentials: {
    en: {
      bot_token: 'Bot token',
      app_token: 'App-level token',
      app_id: 'App ID',
      app_secret: 'App Secret',
      url: 'URL',
      signing_secret: 'Signing secret',
    },
    zh: {
      bot_token: '机器人令牌',
      app_token: '应用级令牌',
      app_id: 'App ID',
      app_secret: 'App Secret',
      url: 'URL',
      signing_secret: '签名密钥',
    },
  },
  intoVault: { en: 'It goes into the vault, and is never shown.', zh: '它会存入保险库，永远不会显示。' },
  keptIfEmpty: { en: 'Leave it empty to keep the present one.', zh: '留空则保持不变。' },
  apiUrl: { en: 'API address', zh: 'API 地址' },
  apiUrlHint: { en: 'Empty for the service’s own.', zh: '留空则使用默认地址。' },
  feishuEvents: {
    en: 'Under “Events & Callbacks”, choose the persistent connection, add im.message.receive_v1, im.message.reaction.created_v1 and card.action.trigger, and publish the app.',
    zh: '请在“事件与回调”中选择长连接，添加 im.message.receive_v1、im.message.reaction.created_v1 和 card.action.trigger，然后发布应用。',
  },
  larkUrlHint: {
    en: 'Empty for Feishu. Lark is https://open.larksuite.com.',
    zh: '飞书请留空。Lark 为 https://open.larksuite.com。',
  },
  language: { en: 'Language of its messages', zh: '消息语言' },
  alerts: { en: 'Also tell when', zh: '同时提醒以下情况' },
  alertKinds: {
    en: {
      finished: 'An agent finishes',
      loop: 'An agent loops',
      budget: 'A budget runs out',
      security: 'A security alert is raised',
    },
    zh: { finished: '智能体完成任务', loop: '智能体陷入循环', budget: '预算耗尽', security: '出现安全告警' },
  },
  users: { en: 'Who may answer', zh: '可以回复的用户' },
  noUsers: { en: 'Nobody yet. Send an invite.', zh: '还没有人，请发送邀请。' },
  enabled: { en: 'Send to this channel', zh: '启用此渠道' },
  states: {
    en: { off: 'Off', unlinked: 'Needs an invite', ready: 'Ready', failing: 'Failing' },
    zh: { off: '已停用', unlinked: '需要邀请', ready: '就绪', failing: '故障' },
  },
  sendTest: { en: (name: string) => `Send a test to ${name}`, zh: (name: string) => `向 ${name} 发送测试消息` },
  sent: { en: 'The test message was sent.', zh: '测试消息已发送。' },
  invite: { en: (name: string) => `Invite a person to ${name}`, zh: (name: string) => `邀请用户加入 ${name}` },
  inviteTitle: { en: 'Send this to the bot', zh: '把这条消息发给机器人' },
  inviteHelp: {
    en: 'Whoever sends it first may answer requests. It works once, within 15 minutes.',
    zh: '最先发送它的人即可回复请求。只能使用一次，15 分钟内有效。',
  },
  secretHelp: {
    en: 'Verify each delivery with it. It is never shown again.',
    zh: '请用它验证每次投递。之后不会再显示。',
  },
  removeHelp: {
    en: 'Its credentials are removed too. This cannot be undone.',
    zh: '它的凭证也会被删除。此操作无法撤销。',
  },
});
