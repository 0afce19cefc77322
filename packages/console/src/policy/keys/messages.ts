import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  keys: { en: 'API keys', zh: 'API 密钥' },
  keysHelp: {
    en: 'Give agents member keys. The keys that the daemon or server starts with are not listed.',
    zh: '请给智能体使用成员密钥。守护进程或服务器启动时自带的密钥不在此列出。',
  },
  newKey: { en: 'New key', zh: '新建密钥' },
  create: { en: 'Create', zh: '创建' },
  nameHint: {
    en: 'The ledger shows it. Name the person or the program.',
    zh: '它会显示在账本中。请填写人名或程序名。',
  },
  role: { en: 'Role', zh: '角色' },
  roles: {
    en: { member: 'Member', readonly: 'Read only', approver: 'Approver', admin: 'Admin' },
    zh: { member: '成员', readonly: '只读', approver: '审批人', admin: '管理员' },
  },
  roleHints: {
    en: {
      member: 'For an agent. It makes calls, and cannot approve them.',
      readonly: 'For a dashboard. It changes nothing.',
      admin: 'For a person. It approves, changes policy and signs in here.',
    },
    zh: {
      member: '供智能体使用。可以发起调用，不能批准。',
      readonly: '供仪表盘使用。不能做任何更改。',
      admin: '供人使用。可以批准、修改策略并登录控制台。',
    },
  },
  yourKey: { en: 'Your new key', zh: '你的新密钥' },
  yourKeyHelp: { en: 'Copy it now. It is never shown again.', zh: '请立即复制，之后不会再显示。' },
  noKeys: { en: 'No key has been made', zh: '还没有创建密钥' },
  noKeysHelp: {
    en: 'Make one for each agent or CI job that calls the API.',
    zh: '请为每个调用 API 的智能体或 CI 任务各建一个。',
  },
  revoke: { en: 'Revoke', zh: '撤销' },
  revoked: { en: 'Revoked', zh: '已撤销' },
  revokeHelp: {
    en: 'It stops working at once, and whoever signed in with it is signed out. This cannot be undone.',
    zh: '它会立即失效，用它登录的人也会被退出。此操作无法撤销。',
  },
  connectors: { en: 'Connected apps', zh: '已连接的应用' },
  connectorsHelp: { en: 'MCP clients that were let in through OAuth.', zh: '通过 OAuth 授权的 MCP 客户端。' },
  expires: { en: 'Expires', zh: '到期时间' },
  noConnectors: { en: 'No app is connected', zh: '没有已连接的应用' },
  noConnectorsHelp: {
    en: 'Add this server as a remote MCP server in the app, and approve its request.',
    zh: '在应用中把此服务器添加为远程 MCP 服务器，然后批准它的请求。',
  },
  disconnectHelp: { en: 'It has to ask to be let in again.', zh: '它需要重新申请授权。' },
});
