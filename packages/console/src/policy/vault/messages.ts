import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  vault: { en: 'Secrets', zh: '机密' },
  vaultHelp: {
    en: 'Write-only: a value can be replaced, and is never shown.',
    zh: '只写：值可以替换，但永远不会显示。',
  },
  newSecret: { en: 'New secret', zh: '新建机密' },
  replace: { en: 'Replace', zh: '替换' },
  none: { en: 'The vault is empty', zh: '保险库是空的' },
  noneHelp: {
    en: 'Add an API key or a password. Agents use it by its name, and never see its value.',
    zh: '添加 API 密钥或密码。智能体通过名称使用它，永远看不到它的值。',
  },
  noSecret: { en: 'None', zh: '无' },
  value: { en: 'Value', zh: '值' },
  valueHint: { en: 'It cannot be read back.', zh: '保存后无法再读取。' },
  agentHint: { en: 'Empty for every agent.', zh: '留空则适用于所有智能体。' },
  domains: { en: 'Domains', zh: '域名' },
  domainsHint: {
    en: 'The only hosts that it may be sent to, one on each line. Empty for any.',
    zh: '只能发送到这些主机，每行一个。留空则不限。',
  },
  anyHost: { en: 'Any host', zh: '任何主机' },
  use: { en: 'Used for', zh: '用途' },
  uses: {
    en: { calls: 'Calls by Checkrein', env: 'A runner’s environment', browser: 'A browser’s fields' },
    zh: { calls: 'Checkrein 代为调用', env: '运行器的环境变量', browser: '浏览器表单' },
  },
  useHint: { en: 'With calls, it never leaves the server.', zh: '代为调用时，它不会离开服务器。' },
  holder: { en: 'Released to the key', zh: '可发放给密钥' },
  holderHint: { en: 'A key’s id. Empty for admin keys only.', zh: '密钥的 ID。留空则仅限管理员密钥。' },
  totp: { en: 'It is a TOTP seed', zh: '这是 TOTP 种子' },
  totpHint: { en: 'Only its current code is ever used.', zh: '只会使用它当前的验证码。' },
  updated: { en: 'Updated', zh: '更新时间' },
  stored: { en: 'The secret is stored.', zh: '机密已保存。' },
  removeHelp: {
    en: 'Whatever uses it will fail. This cannot be undone.',
    zh: '使用它的功能将会失败。此操作无法撤销。',
  },
  rotate: { en: 'Rotate', zh: '轮换' },
  rotateTitle: { en: 'Encrypt every secret again?', zh: '重新加密所有机密？' },
  rotateHelp: {
    en: 'Their values stay the same. If you may make a new master key, they move to it.',
    zh: '它们的值不变。如果你有权生成新的主密钥，将改用新主密钥加密。',
  },
  rotated: {
    en: (key: string) => `Every secret is under the master key ${key}.`,
    zh: (key: string) => `所有机密均已使用主密钥 ${key} 加密。`,
  },
  unreadable: {
    en: (names: string) => `No master key opens ${names}. Replace them.`,
    zh: (names: string) => `没有主密钥能解密 ${names}，请替换它们。`,
  },
});
