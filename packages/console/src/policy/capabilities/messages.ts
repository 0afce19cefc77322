import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  capabilities: { en: 'Capabilities', zh: '能力' },
  capabilitiesHelp: {
    en: 'HTTP APIs that Checkrein calls for an agent, so the agent never holds their keys.',
    zh: '由 Checkrein 代智能体调用的 HTTP API，智能体不会接触其密钥。',
  },
  newCapability: { en: 'New capability', zh: '新建能力' },
  none: { en: 'No capability yet', zh: '还没有任何能力' },
  noneHelp: {
    en: 'Put an API’s key in the vault, then add the API here. Agents call it over MCP or the SDK.',
    zh: '先把 API 密钥存入保险库，再在此添加该 API。智能体可通过 MCP 或 SDK 调用。',
  },
  description: { en: 'Description', zh: '描述' },
  descriptionHint: { en: 'Agents read it.', zh: '智能体会读到。' },
  method: { en: 'Method', zh: '方法' },
  endpoint: { en: 'Endpoint', zh: '端点' },
  auth: { en: 'Authentication', zh: '认证方式' },
  auths: {
    en: { none: 'None', bearer: 'Bearer token', api_key: 'API key header' },
    zh: { none: '无', bearer: 'Bearer 令牌', api_key: 'API 密钥请求头' },
  },
  secret: { en: 'Secret in the vault', zh: '保险库中的机密' },
  risk: { en: 'Risk', zh: '风险' },
  risks: {
    en: { low: 'Low', medium: 'Medium', high: 'High', critical: 'Critical' },
    zh: { low: '低', medium: '中', high: '高', critical: '严重' },
  },
  asks: { en: 'Needs approval', zh: '需要批准' },
  asksHint: { en: 'Each call waits for a person.', zh: '每次调用都等待人工批准。' },
  health: { en: 'Health', zh: '健康状况' },
  healths: {
    en: { unknown: 'Not called yet', healthy: 'Healthy', degraded: 'Degraded', failing: 'Failing' },
    zh: { unknown: '尚未调用', healthy: '正常', degraded: '不稳定', failing: '故障' },
  },
  removeHelp: {
    en: 'Agents can no longer call it. This cannot be undone.',
    zh: '智能体将无法再调用它。此操作无法撤销。',
  },
});
