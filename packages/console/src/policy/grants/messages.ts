import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  grants: { en: 'Standing grants', zh: '长期授权' },
  grantsHelp: {
    en: 'Each is for one agent in one project, and lifts only the rules that asked.',
    zh: '每项授权只针对一个项目中的一个智能体，且只解除当时发起询问的规则。',
  },
  allows: { en: 'Allows', zh: '允许的内容' },
  madeFor: { en: 'Made for', zh: '最初的调用' },
  lifts: { en: 'Lifts', zh: '解除' },
  noGrants: { en: 'Nothing is always allowed', zh: '没有始终允许的内容' },
  noGrantsHelp: {
    en: 'Choose “Always allow” on a request in the inbox, and it is listed here.',
    zh: '在收件箱的请求上选择“始终允许”，它就会列在这里。',
  },
  revoke: { en: 'Revoke', zh: '撤销' },
  revokeTitle: { en: 'Revoke this grant?', zh: '撤销这项授权？' },
  revokeHelp: { en: 'Such calls will ask again.', zh: '此类调用将重新询问。' },
  revoked: { en: 'The grant is revoked.', zh: '授权已撤销。' },
  learned: { en: 'Learned rules', zh: '学到的规则' },
  learnedHelp: {
    en: 'From your edits and refusals. No model is involved.',
    zh: '来自你的编辑和拒绝，不涉及任何模型。',
  },
  lesson: { en: 'Lesson', zh: '内容' },
  denies: { en: 'Denies', zh: '直接拒绝' },
  advises: { en: 'Advises', zh: '给出提示' },
  noLearned: { en: 'Nothing has been learned', zh: '还没有学到任何规则' },
  noLearnedHelp: {
    en: 'Edit or deny a request in the inbox. After three refusals, calls of that shape are denied without asking.',
    zh: '在收件箱中编辑或拒绝请求。拒绝三次后，同类调用会被直接拒绝。',
  },
  forget: { en: 'Forget', zh: '忘记' },
  forgetTitle: { en: 'Forget this rule?', zh: '忘记这条规则？' },
  forgetHelp: { en: 'Such calls will ask as they did at first.', zh: '此类调用将恢复为最初的询问方式。' },
});
