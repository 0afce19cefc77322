import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  builtIn: { en: 'Built-in rules', zh: '内置规则' },
  builtInHelp: {
    en: '“In force” counts what is saved here and in your policy.yaml. No policy lowers a floor.',
    zh: '“生效中”综合了此处已保存的设置和你的 policy.yaml。任何策略都不能降低底线规则。',
  },
  rule: { en: 'Rule', zh: '规则' },
  inForce: { en: 'In force', zh: '生效中' },
  setTo: { en: 'Set to', zh: '设置为' },
  floor: { en: 'Floor', zh: '底线' },
  highRisk: { en: 'High risk', zh: '高风险' },
  settings: {
    en: { allow: 'Allow', observe: 'Observe', warn: 'Warn', ask: 'Ask', deny: 'Deny' },
    zh: { allow: '允许', observe: '观察', warn: '警告', ask: '询问', deny: '拒绝' },
  },
  showAll: { en: (count: number) => `Show all ${count}`, zh: (count: number) => `显示全部 ${count} 条` },

  custom: { en: 'Custom rules and exceptions', zh: '自定义规则与例外' },
  writeInYaml: { en: 'Write one in YAML', zh: '在 YAML 中编写' },
  noCustom: { en: 'No custom rule or exception', zh: '没有自定义规则或例外' },
  noCustomHelp: {
    en: 'Add one under “custom” or “exceptions” in the YAML. “checkrein why” prints the narrowest exception for a call.',
    zh: '在 YAML 的“custom”或“exceptions”下添加。“checkrein why”会给出某个调用最窄的例外。',
  },
  offFor: { en: 'Off for', zh: '对以下内容关闭：' },
  exception: { en: 'Exception', zh: '例外' },

  stored: { en: 'Policies from the API', zh: '通过 API 添加的策略' },
  storedHelp: {
    en: 'No policy file lowers them. A change here holds at once.',
    zh: '策略文件无法降低它们。此处的更改立即生效。',
  },
  noStored: { en: 'No policy was added over the API', zh: '没有通过 API 添加的策略' },
  noStoredHelp: { en: 'A program adds one with POST /api/policies.', zh: '程序可通过 POST /api/policies 添加。' },
  on: { en: 'On', zh: '已启用' },
  off: { en: 'Off', zh: '已停用' },
  state: { en: 'State', zh: '状态' },
  turnOn: { en: (name: string) => `Turn on ${name}`, zh: (name: string) => `启用 ${name}` },
  turnOff: { en: (name: string) => `Turn off ${name}`, zh: (name: string) => `停用 ${name}` },
  confirm: { en: 'Confirm', zh: '确认' },
  atOnce: { en: 'This holds from the next call.', zh: '从下一次调用起生效。' },
  forGood: { en: 'This cannot be undone.', zh: '此操作无法撤销。' },
});
