import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  treatments: {
    en: { off: 'Off', warn: 'Record', pseudonymise: 'Pseudonymise', redact: 'Mask', block: 'Block' },
    zh: { off: '关闭', warn: '记录', pseudonymise: '假名化', redact: '脱敏', block: '阻断' },
  },
  directions: {
    en: { inbound: 'To a model', outbound: 'From an agent' },
    zh: { inbound: '发往模型', outbound: '智能体发出' },
  },
  both: { en: 'Both ways', zh: '双向' },
  direction: { en: 'Direction', zh: '方向' },
  inForce: { en: 'In force', zh: '生效中' },

  tester: { en: 'Try a text', zh: '试一段文本' },
  testerHelp: {
    en: 'It is checked under the draft as you type. Nothing is stored.',
    zh: '输入时即按草稿检查，不会保存任何内容。',
  },
  sample: { en: 'Text to try', zh: '要测试的文本' },
  example: { en: 'e.g. Order no. 20270114, for ann@acme.io', zh: '例如：订单号 20270114，电话 13812345678' },
  typeSomething: { en: 'Type or paste a text to see what is found.', zh: '输入或粘贴文本，查看检测结果。' },
  nothingFound: { en: 'Nothing is found. The text passes as it is.', zh: '未发现任何内容，文本将原样通过。' },
  passedOn: { en: 'What is passed on', zh: '实际传递的内容' },

  builtIn: { en: 'Built-in risk rules', zh: '内置风险规则' },
  builtInHelp: {
    en: 'Set a category, or open it to set each rule. A rule is never milder than its privacy level.',
    zh: '可设置整个类别，或展开后逐条设置。规则不会比其隐私级别更宽松。',
  },
  rule: { en: 'Rule', zh: '规则' },
  categories: {
    en: {
      personal: 'Personal data',
      financial: 'Finance and legal',
      customer: 'Customer data',
      company: 'Company information',
      credentials: 'Credentials',
      political: 'Political',
    },
    zh: {
      personal: '个人信息',
      financial: '财务法务',
      customer: '客户数据',
      company: '公司信息',
      credentials: '凭证',
      political: '政治敏感',
    },
  },
  needsKeywords: { en: 'Needs keywords', zh: '需要关键词' },
  keywords: { en: 'Keywords', zh: '关键词' },
  keywordsHelp: { en: 'These rules find only the words that you list.', zh: '这些规则只检测你列出的词。' },

  custom: { en: 'Your risk rules', zh: '自定义风险规则' },
  newRule: { en: 'New rule', zh: '新建规则' },
  noCustom: { en: 'No rule of your own', zh: '还没有自定义规则' },
  noCustomHelp: {
    en: 'Add a pattern or keywords for what is sensitive in your work, such as patient numbers.',
    zh: '为你工作中的敏感内容（例如病历号）添加正则或关键词。',
  },
  idHint: { en: 'Letters, digits and hyphens.', zh: '字母、数字和连字符。' },
  pattern: { en: 'Pattern', zh: '正则表达式' },
  patternHint: { en: 'RE2. Start it with (?i) to ignore case.', zh: 'RE2 语法。以 (?i) 开头可忽略大小写。' },
  action: { en: 'Action', zh: '动作' },
  severity: { en: 'Severity', zh: '严重程度' },
  severities: { en: { low: 'Low', medium: 'Medium', high: 'High' }, zh: { low: '低', medium: '中', high: '高' } },

  personal: { en: 'Personal data', zh: '个人信息' },
  personalHelp: {
    en: 'By default it is only recorded. The strictest setting of any policy file holds.',
    zh: '默认只作记录。以各策略文件中最严格的设置为准。',
  },
  mode: { en: 'Sensitive data', zh: '敏感数据' },
  modeHint: { en: 'For S2 and S3, unless a level says otherwise.', zh: '适用于 S2 和 S3，除非该级别另有设置。' },
  levels: {
    en: {
      s1: 'Such as private IP addresses.',
      s2: 'Such as emails, phone numbers and addresses.',
      s3: 'Such as ID, passport and card numbers.',
    },
    zh: { s1: '例如内网 IP 地址。', s2: '例如邮箱、电话和住址。', s3: '例如身份证号、护照号和银行卡号。' },
  },
  modelScan: { en: 'Model scan', zh: '模型深度扫描' },
  modelScanHint: {
    en: 'The reviewer’s model looks for health, finances and the like. It has to be a local one.',
    zh: '由审查模型查找健康、财务等信息。必须是本地模型。',
  },
  switches: { en: { true: 'On', false: 'Off' }, zh: { true: '开启', false: '关闭' } },
  more: { en: 'What else counts', zh: '其他需要保护的内容' },
  level: { en: 'Level', zh: '级别' },
  keywordsHint: { en: 'Whole words, whatever their case.', zh: '按整词匹配，不区分大小写。' },
  patterns: { en: 'Patterns', zh: '正则表达式' },
  tools: { en: 'Tools', zh: '工具' },
  toolsHint: { en: 'All their text has at least this level.', zh: '它们的所有文本至少属于该级别。' },
  ignore: { en: 'Ignored values', zh: '忽略的值' },
  ignoreHint: { en: 'Globs for values that are never a hit.', zh: '匹配这些通配符的值不算命中。' },
});
