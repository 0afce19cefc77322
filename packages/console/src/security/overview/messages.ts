import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  calls: { en: 'Decisions over 24 hours', zh: '24 小时内的决策' },
  chart: {
    en: (figures: string) => `A bar chart of the calls in each hour. ${figures}`,
    zh: (figures: string) => `每小时调用数的柱状图。${figures}`,
  },
  all: { en: 'All 24 hours', zh: '全部 24 小时' },
  hour: { en: 'Hour', zh: '时段' },
  browse: { en: 'Search and export', zh: '搜索与导出' },
  counting: {
    en: 'The ledger is still being counted. These figures will grow.',
    zh: '账本仍在统计中，这些数字还会增加。',
  },
  noCalls: { en: 'No calls in 24 hours', zh: '24 小时内没有调用' },
  noCallsHelp: {
    en: 'Each call of a guarded agent is counted here. To guard the agents on a machine, run:',
    zh: '受防护智能体的每次调用都会计入这里。要为一台机器上的智能体启用防护，请运行：',
  },
  kinds: { en: 'By kind', zh: '按类型' },
  otherKinds: { en: (count: number) => `${count} other kinds`, zh: (count: number) => `其他 ${count} 种类型` },
  agents: { en: 'Top agents', zh: '最活跃的智能体' },
  addresses: { en: 'Top addresses', zh: '请求来源地址' },
  nothingYet: {
    en: 'Nothing yet. Start a guarded agent to fill this.',
    zh: '暂无数据。启动受防护的智能体后即会显示。',
  },
  stopped: { en: (count: string) => `${count} stopped`, zh: (count: string) => `${count} 次被拦下` },
  failures: { en: (count: string) => `${count} failed`, zh: (count: string) => `${count} 次失败` },
  outcomes: { en: 'Success and failure', zh: '成功与失败' },
  passed: { en: 'Calls that passed unasked', zh: '直接放行的调用' },
  approved: { en: 'Requests that were approved', zh: '获批准的请求' },
  completed: { en: 'Actions that succeeded', zh: '成功的操作' },
  signedIn: { en: 'Sign-ins that succeeded', zh: '成功的登录' },
  accepted: { en: 'API requests with a valid key', zh: '密钥有效的 API 请求' },
  partOf: {
    en: (part: string, whole: string) => `${part} of ${whole}`,
    zh: (part: string, whole: string) => `${part} / ${whole}`,
  },
  none: { en: 'None', zh: '无' },
});
