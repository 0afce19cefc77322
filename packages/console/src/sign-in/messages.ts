import { defineMessages } from '../i18n/i18n.ts';

export const messages = defineMessages({
  title: { en: 'Sign in', zh: '登录' },
  byLink: {
    en: 'Run this in your terminal. It opens a link that signs you in.',
    zh: '在终端中运行以下命令，它会打开一个登录链接。',
  },
  key: { en: 'Or enter an admin or approver key', zh: '或输入管理员或审批人密钥' },
  wrongKey: { en: 'That is not an admin or approver key of this server.', zh: '这不是此服务器的管理员或审批人密钥。' },
  spentLink: {
    en: 'That link has expired or was used already. Make a new one.',
    zh: '该链接已过期或已被使用，请重新生成。',
  },
  limited: {
    en: 'Too many attempts have failed. Wait a minute, or use a link.',
    zh: '失败次数过多。请等待一分钟，或使用登录链接。',
  },
});
