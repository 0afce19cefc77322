import { defineMessages } from '../i18n/i18n.ts';

export const messages = defineMessages({
  pages: { en: 'Pages', zh: '页面' },
  skip: { en: 'Skip to the content', zh: '跳到正文' },
  goTo: { en: (page: string) => `Go to ${page}`, zh: (page: string) => `前往${page}` },
  shortcuts: { en: 'Keyboard shortcuts', zh: '键盘快捷键' },
  otherLanguage: { en: '切换到中文', zh: 'Switch to English' },
  theme: { en: 'Switch between light and dark', zh: '切换浅色或深色' },
  signedInAs: { en: 'Who is signed in', zh: '当前登录者' },
  signOut: { en: 'Sign out', zh: '退出登录' },
  draftIsUnsaved: {
    en: 'Your policy draft is not saved. Signing out discards it.',
    zh: '你的策略草稿尚未保存，退出登录会将其丢弃。',
  },
  discardAndSignOut: { en: 'Discard and sign out', zh: '丢弃并退出' },
  waiting: { en: (count: number) => `${count} waiting`, zh: (count: number) => `${count} 项待处理` },
  working: { en: (count: number) => `${count} working`, zh: (count: number) => `${count} 个工作中` },
  quiet: { en: 'All quiet', zh: '一切空闲' },
  offline: { en: 'Reconnecting', zh: '正在重连' },
  offlineHelp: {
    en: 'Checkrein does not answer, so this page may be out of date. If the daemon is stopped, run:',
    zh: 'Checkrein 没有响应，此页面可能已过时。如果守护进程已停止，请运行：',
  },
  halted: { en: 'Everything is halted. Every call is denied.', zh: '已全部停止，所有调用都会被拒绝。' },
  resume: { en: 'Resume', zh: '恢复' },
  forAdmins: { en: 'This page is for admins', zh: '此页面仅限管理员' },
  forAdminsHelp: {
    en: 'Your key answers requests. Go to the inbox, or sign in with an admin key.',
    zh: '你的密钥只能处理请求。请前往收件箱，或使用管理员密钥登录。',
  },
  notFound: { en: 'There is no such page', zh: '没有这个页面' },
  notFoundHelp: { en: 'Check the address, or pick a page from the menu.', zh: '请检查地址，或从菜单中选择页面。' },
});
