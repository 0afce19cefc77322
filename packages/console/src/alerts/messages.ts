import { defineMessages } from '../i18n/i18n.ts';

export const messages = defineMessages({
  title: { en: 'Alerts', zh: '告警' },
  dismiss: { en: 'Dismiss', zh: '忽略' },
  dismissed: { en: 'Dismissed', zh: '已忽略' },
  more: { en: (count: number) => `${count} more`, zh: (count: number) => `还有 ${count} 条` },
  showAll: { en: (count: number) => `Show all ${count}`, zh: (count: number) => `显示全部 ${count} 条` },
  none: {
    en: 'No alerts. Ten failed sign-ins or wrong keys from one address in an hour raise one. To get it in chat too, run:',
    zh: '没有告警。同一地址在一小时内登录失败或使用错误密钥达十次时会产生告警。如需同时在聊天中接收，请运行：',
  },
});
