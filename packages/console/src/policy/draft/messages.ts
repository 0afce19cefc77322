import { counted, defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  unsaved: { en: 'Unsaved changes', zh: '有未保存的更改' },
  unsavedHelp: { en: 'Nothing holds until you save.', zh: '保存之前不会生效。' },
  discard: { en: 'Discard', zh: '放弃' },
  discardTitle: { en: 'Discard the draft?', zh: '放弃草稿？' },
  discardHelp: { en: 'The saved policy stays as it is.', zh: '已保存的策略保持不变。' },
  review: { en: 'Review and save', zh: '检查并保存' },
  reviewHelp: { en: 'It holds from the next call, and can be rolled back.', zh: '从下一次调用起生效，之后可以回滚。' },
  saveAs: { en: (version: number) => `Save as version ${version}`, zh: (version: number) => `保存为版本 ${version}` },
  saved: { en: 'Saved. It holds from the next call.', zh: '已保存，从下一次调用起生效。' },
  note: { en: 'Note', zh: '备注' },
  noteHint: { en: 'Optional. Say why, for the history.', zh: '可选。写明原因，会记入历史。' },
  locked: {
    en: 'The draft has an error, so these forms are locked and show what is saved.',
    zh: '草稿有错误，因此表单已锁定，显示的是已保存的内容。',
  },
  openFile: { en: 'Fix it', zh: '去修改' },
  line: { en: (line: number) => `Line ${line}`, zh: (line: number) => `第 ${line} 行` },
  overtaken: {
    en: (version: number, by: string) => `${by} saved version ${version} after you began. Saving now would undo that.`,
    zh: (version: number, by: string) => `你开始编辑后，${by} 保存了版本 ${version}。现在保存会撤销那些更改。`,
  },
  merge: { en: 'Merge it in', zh: '合并进来' },
  overlap: {
    en: 'Both change the same place, so they cannot be merged. Copy what you need into the file, or replace that version.',
    zh: '两边改动了同一处，无法合并。请把需要的内容复制到文件中，或替换该版本。',
  },
  replace: { en: 'Replace it with my draft', zh: '用我的草稿替换它' },

  emptyGroup: {
    en: (group: string) => `The group ${group} has no member, so nobody can approve for it.`,
    zh: (group: string) => `审批组 ${group} 没有成员，因此没有人能代表它批准。`,
  },
  replay: { en: 'Replay over recent calls', zh: '在近期调用上回放' },
  period: { en: 'Period', zh: '时间范围' },
  days: { en: (days: number) => `Last ${counted(days, 'day')}`, zh: (days: number) => `最近 ${days} 天` },
  replayed: { en: 'Calls replayed', zh: '回放的调用' },
  stricter: { en: 'Stricter', zh: '更严格' },
  looser: { en: 'Looser', zh: '更宽松' },
  noCalls: {
    en: 'No call was made in this period. Try a longer one.',
    zh: '这段时间内没有调用，请选择更长的时间范围。',
  },
  noChange: { en: 'Each of them would be decided as before.', zh: '每个调用的判定都与之前相同。' },
  newest: {
    en: (count: number) => `These are the newest ${count}.`,
    zh: (count: number) => `仅显示最新的 ${count} 条。`,
  },
  replayLimits: {
    en: 'The replay leaves out grants, session guards, privacy and risk rules.',
    zh: '回放不包括授权、会话防护、隐私和风险规则。',
  },
});
