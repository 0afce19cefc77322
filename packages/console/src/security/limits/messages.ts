import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  title: { en: 'In use now', zh: '当前用量' },
  help: {
    en: 'Keys and sign-ins are always limited. An agent or a session is listed once it makes a call under a limit that you set.',
    zh: '密钥和登录始终受限。智能体或会话在你设定的限额下发起调用后，会列在这里。',
  },
  set: { en: 'Set limits in the policy', zh: '在策略中设置限额' },
  who: { en: 'Who', zh: '对象' },
  kinds: {
    en: { key: 'API requests', 'sign-in': 'Failed sign-ins', agent: 'An agent’s calls', session: 'A session’s calls' },
    zh: { key: 'API 请求', 'sign-in': '登录失败', agent: '智能体的调用', session: '会话的调用' },
  },
  everyone: { en: 'All addresses', zh: '所有地址' },
  usage: { en: 'Usage', zh: '用量' },
  used: { en: 'Used', zh: '已用' },
  limit: { en: 'Limit', zh: '上限' },
  remaining: { en: 'Left', zh: '剩余' },
  reached: { en: 'Reached', zh: '已达上限' },
  window: { en: 'Window', zh: '窗口' },
  minutes: { en: (count: string) => `${count} min`, zh: (count: string) => `${count} 分钟` },
});
