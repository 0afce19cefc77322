import { defineMessages } from '../i18n/i18n.ts';

export const messages = defineMessages({
  title: { en: 'Security', zh: '安全' },
  description: {
    en: 'How well your agents are guarded, and whether the guard itself is well.',
    zh: '智能体受到的防护是否到位，以及防护本身是否健康。',
  },
  overview: { en: 'Overview', zh: '概览' },
  configuration: { en: 'Configuration', zh: '配置' },
  skills: { en: 'Skills', zh: '技能' },
  mcp: { en: 'MCP servers', zh: 'MCP 服务器' },
  ruleFiles: { en: 'Rule files', zh: '规则文件' },
  dependencies: { en: 'Dependencies', zh: '依赖' },
  limits: { en: 'Rate limits', zh: '限流' },
  health: { en: 'Health', zh: '健康' },
  outOf: { en: (score: number) => `${score} out of 100`, zh: (score: number) => `${score} 分，满分 100` },
});
