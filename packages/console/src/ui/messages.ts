import { defineMessages } from '../i18n/i18n.ts';

export const messages = defineMessages({
  close: { en: 'Close', zh: '关闭' },
  cancel: { en: 'Cancel', zh: '取消' },
  loading: { en: 'Loading', zh: '加载中' },
  failed: { en: 'That did not load', zh: '加载失败' },
  retry: { en: 'Try again', zh: '重试' },
  unreachable: {
    en: 'Checkrein does not answer. Check that it runs, and try again.',
    zh: 'Checkrein 没有响应。请确认它正在运行，然后重试。',
  },
  notifications: { en: 'Notifications', zh: '通知' },
  nextRow: { en: 'Next row', zh: '下一行' },
  previousRow: { en: 'Previous row', zh: '上一行' },
  allow: { en: 'Allowed', zh: '允许' },
  warn: { en: 'Warned', zh: '警告' },
  ask: { en: 'Asked', zh: '询问' },
  deny: { en: 'Denied', zh: '拒绝' },
});
