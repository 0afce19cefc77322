import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  file: { en: 'The workspace’s file', zh: '工作区策略文件' },
  fileHelp: {
    en: 'The forms edit this text. Any key can read it, so keep secrets out.',
    zh: '各表单编辑的就是这段文本。任何密钥都能读取它，请勿写入机密。',
  },
  valid: { en: 'Valid', zh: '有效' },
  invalid: { en: 'Invalid', zh: '有错误' },
  checking: { en: 'Checking', zh: '检查中' },
  ownHelp: {
    en: 'It holds too, and the stricter setting wins. Change it in your editor. A project’s .checkrein.yaml may add more.',
    zh: '它同样生效，以更严格的设置为准。请在编辑器中修改。项目的 .checkrein.yaml 还可能添加更多规则。',
  },
  noOwn: { en: 'There is none. To add one, create', zh: '尚不存在。如需添加，请创建' },

  history: { en: 'History', zh: '历史' },
  historyHelp: { en: 'The last 200 versions of the workspace’s file.', zh: '工作区策略文件最近的 200 个版本。' },
  version: { en: 'Version', zh: '版本' },
  numbered: { en: (version: number) => `Version ${version}`, zh: (version: number) => `版本 ${version}` },
  inForce: { en: 'In force', zh: '生效中' },
  empty: { en: 'The empty policy', zh: '空策略' },
  savedBy: { en: 'Saved by', zh: '保存者' },
  savedAt: { en: 'Saved', zh: '保存时间' },
  changes: {
    en: (version: number) => `What version ${version} changed`,
    zh: (version: number) => `版本 ${version} 的改动`,
  },
  rollBack: { en: 'Roll back', zh: '回滚' },
  rollBackTo: {
    en: (version: number) => `Roll back to version ${version}`,
    zh: (version: number) => `回滚到版本 ${version}`,
  },
  rollBackHelp: { en: 'Its text is saved again, as the newest version.', zh: '它的文本会被重新保存为最新版本。' },
  none: { en: 'Nothing has been saved yet', zh: '尚未保存过任何版本' },
  noneHelp: {
    en: 'Change a setting and save it. Each version is kept here, to compare and roll back.',
    zh: '修改一项设置并保存。每个版本都会保留在这里，可供比较和回滚。',
  },
});
