import { defineMessages } from '../i18n/i18n.ts';

export const messages = defineMessages({
  title: { en: 'Policy', zh: '策略' },
  description: { en: 'What agents may do, and who is asked.', zh: '智能体可以做什么，以及由谁来批准。' },
  version: { en: (version: number) => `Version ${version}`, zh: (version: number) => `版本 ${version}` },
  observing: {
    en: 'A policy file is in observe mode, so rules may only be recorded. Floors still deny.',
    zh: '有策略文件处于观察模式，规则可能只被记录而不执行。底线规则仍会拒绝。',
  },
  presets: { en: 'Presets', zh: '预设' },
  rules: { en: 'Rules', zh: '规则' },
  denylist: { en: 'Denylist', zh: '黑名单' },
  grants: { en: 'Grants', zh: '授权' },
  risk: { en: 'Risk rules', zh: '风险规则' },
  privacy: { en: 'Privacy', zh: '隐私' },
  jobs: { en: 'Jobs', zh: '定时任务' },
  capabilities: { en: 'Capabilities', zh: '能力' },
  vault: { en: 'Vault', zh: '保险库' },
  keys: { en: 'Keys', zh: '密钥' },
  channels: { en: 'Channels', zh: '渠道' },
  file: { en: 'YAML', zh: 'YAML' },
  history: { en: 'History', zh: '历史' },
});
