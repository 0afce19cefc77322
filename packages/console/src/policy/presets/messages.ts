import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  workspacePreset: { en: 'The workspace’s preset', zh: '工作区预设' },
  workspacePresetHelp: {
    en: 'It decides the calls that no rule objects to. You see a replay before it changes.',
    zh: '它决定没有规则反对的调用。更改之前会先显示回放结果。',
  },
  meanings: {
    en: {
      seatbelt: 'Only risky calls ask. This is the default.',
      'accept-edits': 'Reads and edits in the project pass. All else asks.',
      auto: 'Reads pass. All else asks, or goes to the reviewer.',
      workspace: 'Files outside the project are denied. Commands ask.',
      hitl: 'Every call waits for a person, reads too.',
      'read-only': 'Reads pass. All else is denied.',
      yolo: 'Nothing asks, not even a high-risk call. Denials stay.',
    },
    zh: {
      seatbelt: '只有高危调用才询问。这是默认值。',
      'accept-edits': '读取和项目内的编辑直接通过，其余都询问。',
      auto: '读取直接通过，其余询问或交给审查模型。',
      workspace: '拒绝访问项目之外的文件，命令需询问。',
      hitl: '每个调用都等待人工批准，包括读取。',
      'read-only': '读取直接通过，其余一律拒绝。',
      yolo: '不再询问，高风险调用也不例外。拒绝仍然有效。',
    },
  },
  paused: { en: 'A pause lifts asks, high-risk ones aside. It ends', zh: '暂停期间不再询问（高风险除外）。结束时间：' },
  inForce: { en: 'In force', zh: '生效中' },
  switchTo: { en: (preset: string) => `Switch to “${preset}”`, zh: (preset: string) => `切换到“${preset}”` },
  switch: { en: 'Switch', zh: '切换' },
  narrower: { en: 'For one agent or session', zh: '针对单个智能体或会话' },
  narrowerHelp: { en: 'These go before the workspace’s preset.', zh: '它们优先于工作区预设。' },
  noNarrower: {
    en: 'Every agent follows the workspace. Add one here, or switch a session’s preset on its page in the fleet.',
    zh: '所有智能体都遵循工作区预设。可在此添加，或在会话页面切换它的预设。',
  },
  addForAgent: { en: 'Set an agent’s preset', zh: '设置智能体的预设' },
  agentHint: { en: 'Its id, such as codex. Its sub-agents go with it.', zh: '它的 ID，例如 codex。子智能体同样适用。' },
  removeFor: { en: (name: string) => `Remove the preset of ${name}`, zh: (name: string) => `移除 ${name} 的预设` },
  removeHelp: { en: 'It will follow the wider preset.', zh: '它将遵循上一级的预设。' },

  general: { en: 'Settings', zh: '设置' },
  mode: { en: 'Mode', zh: '模式' },
  modeHint: {
    en: 'In observe mode, findings are only recorded. Floors still deny.',
    zh: '观察模式下只记录发现的问题。底线规则仍会拒绝。',
  },
  modes: { en: { enforce: 'Enforce', observe: 'Observe' }, zh: { enforce: '执行', observe: '观察' } },
  via: { en: 'Where a person is asked', zh: '在哪里询问' },
  viaHint: {
    en: 'An agent asks at its own prompt, or in the inbox. The console and chat answer only the inbox.',
    zh: '默认在智能体自己的提示中询问。控制台和聊天只能处理收件箱中的请求。',
  },
  vias: { en: { host: 'Its own prompt', inbox: 'The inbox' }, zh: { host: '智能体的提示', inbox: '收件箱' } },
  filePreset: { en: 'Least preset', zh: '最低预设' },
  filePresetHint: {
    en: 'It holds beside whichever preset is chosen above.',
    zh: '无论上面选择哪个预设，它都同时生效。',
  },
  alsoHolds: {
    en: (preset: string) => `A policy file also holds every call to “${preset}”.`,
    zh: (preset: string) => `策略文件还对所有调用施加了“${preset}”。`,
  },
  dynamic: { en: 'Dynamic shell syntax', zh: '动态 Shell 语法' },
  dynamicHint: {
    en: 'By default, substitutions and chains are analysed. Holding them back interrupts much everyday work.',
    zh: '默认会分析命令替换和命令串。拦截它们会打断大量日常工作。',
  },
  dynamics: {
    en: { analyse: 'Analyse', ask: 'Ask', deny: 'Deny' },
    zh: { analyse: '分析', ask: '询问', deny: '拒绝' },
  },

  reviewer: { en: 'Reviewer', zh: '审查模型' },
  reviewerHelp: { en: 'A model that settles asks while you are away.', zh: '你不在时，由模型处理询问。' },
  noReviewer: {
    en: 'None is set, so a person answers every ask. Set one up to be asked less.',
    zh: '尚未设置，所有询问都由人处理。设置后可减少打扰。',
  },
  setUp: { en: 'Set up', zh: '设置' },
  reviewerDataHelp: {
    en: 'It is sent held calls and the user’s latest messages, redacted. A model can be wrong or misled.',
    zh: '它会收到被拦下的调用和用户最近的消息（已脱敏）。模型可能出错或被误导。',
  },
  protocol: { en: 'Protocol', zh: '协议' },
  model: { en: 'Model', zh: '模型' },
  url: { en: 'Base URL', zh: '基础 URL' },
  urlHint: { en: 'Leave it empty for the provider’s own.', zh: '留空则使用提供商的默认地址。' },
  secret: { en: 'Key in the vault', zh: '保险库中的密钥' },
  turnOff: { en: 'Turn off', zh: '关闭' },
  turnOffTitle: { en: 'Turn the reviewer off?', zh: '关闭审查模型？' },
  turnOffHelp: { en: 'A person will answer every ask.', zh: '所有询问都将由人处理。' },
  resting: { en: 'It is left alone after failures:', zh: '连续失败后已暂停调用：' },
});
