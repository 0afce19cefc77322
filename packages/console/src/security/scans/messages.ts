import { counted, defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  low: { en: 'Low', zh: '低' },
  medium: { en: 'Medium', zh: '中' },
  high: { en: 'High', zh: '高' },
  critical: { en: 'Critical', zh: '严重' },
  findings: { en: (count: number) => counted(count, 'finding'), zh: (count: number) => `${count} 项发现` },
  clean: { en: 'No findings', zh: '无发现' },
  showAll: { en: (count: number) => `Show all ${count}`, zh: (count: number) => `显示全部 ${count} 项` },
  project: { en: 'Project', zh: '项目' },
  noProject: { en: 'None: home folder only', zh: '无：仅主目录' },
  again: { en: 'Scan again', zh: '重新扫描' },
  remote: { en: 'These are on each member’s machine', zh: '这些内容位于各成员的机器上' },
  remoteHelp: {
    en: 'A team server cannot read a laptop’s disk. Open the console on the laptop, or run there:',
    zh: '团队服务器无法读取成员电脑的磁盘。请在该电脑上打开控制台，或在那里运行：',
  },
  accept: { en: 'I have read these findings, and accept the risk', zh: '我已阅读这些发现，并接受其风险' },
  force: { en: 'Force it', zh: '强制信任' },

  configuration: { en: 'Configuration', zh: '配置' },
  auditing: { en: 'Auditing…', zh: '审计中…' },
  risk: {
    en: { safe: 'Safe', low: 'Low risk', medium: 'Medium risk', high: 'High risk', critical: 'Critical' },
    zh: { safe: '安全', low: '低风险', medium: '中风险', high: '高风险', critical: '严重' },
  },
  auditClean: { en: 'All six checkers pass.', zh: '六项检查全部通过。' },
  policyClean: {
    en: 'The workspace’s policy passes. Each laptop has an audit of its own.',
    zh: '工作区策略已通过。每台电脑另有各自的审计。',
  },
  auditFound: {
    en: (count: number, fixes: number) =>
      `${counted(count, 'finding')}${fixes ? `, ${fixes} with a one-click fix` : ''}.`,
    zh: (count: number, fixes: number) => `${count} 项发现${fixes ? `，其中 ${fixes} 项可一键修复` : ''}。`,
  },
  auditHelp: {
    en: 'The audit reads your policy, and your agents’ own settings. A fix only tightens the policy.',
    zh: '审计会读取你的策略和智能体自身的设置。修复只会收紧策略。',
  },
  auditOnServer: {
    en: 'A team server audits the workspace’s policy only. For a laptop’s agents, skills and MCP servers, run there:',
    zh: '团队服务器只审计工作区策略。如需审计某台电脑上的智能体、技能和 MCP 服务器，请在那里运行：',
  },
  checkers: {
    en: {} as Record<string, string>,
    zh: {
      tool_exposure: '工具暴露',
      mcp_auth: 'MCP 服务器',
      skills: '技能',
      subagents: '子智能体',
      jobs: '无人值守任务',
      policy_gaps: '策略缺口',
    } as Record<string, string>,
  },
  fix: { en: 'Fix', zh: '修复' },
  fixAll: { en: (count: number) => `Fix all ${count}`, zh: (count: number) => `修复全部 ${count} 项` },
  fixed: { en: 'The policy is tightened', zh: '策略已收紧' },
  changed: { en: 'What the fix changed', zh: '修复所做的更改' },
  configure: { en: 'Configure', zh: '前往配置' },

  skillsHelp: {
    en: 'A skill is scanned each time it changes. Its level sets what an agent may do while using it.',
    zh: '技能每次变化后都会重新扫描。信任级别决定智能体在使用它时能做什么。',
  },
  noSkills: { en: 'No skills here', zh: '这里没有技能' },
  noSkillsHelp: {
    en: 'Your agents’ skills are listed here. To scan one before you install it:',
    zh: '智能体的技能会列在这里。在安装之前先扫描：',
  },
  levels: {
    en: { trusted: 'Trusted', installed: 'Installed', untrusted: 'Untrusted', rejected: 'Rejected' },
    zh: { trusted: '受信任', installed: '已安装', untrusted: '不受信任', rejected: '已拒绝' },
  },
  levelHelp: {
    en: {
      trusted: 'It may use any tool that the policy allows.',
      installed: 'It is held to the tools that it declares.',
      untrusted: 'It may only read.',
      rejected: 'It is quarantined, and cannot be used.',
    },
    zh: {
      trusted: '可使用策略允许的任何工具。',
      installed: '只能使用它声明的工具。',
      untrusted: '只能读取。',
      rejected: '被隔离，无法使用。',
    },
  },
  forced: { en: 'Forced', zh: '已强制' },
  score: { en: (score: number) => `Score ${score}`, zh: (score: number) => `评分 ${score}` },
  about: { en: 'Description', zh: '描述' },
  folder: { en: 'Folder', zh: '目录' },
  quarantinedFrom: { en: 'Quarantined from', zh: '隔离前位置' },
  source: { en: 'Source', zh: '来源' },
  tools: { en: 'Declared tools', zh: '声明的工具' },
  advised: { en: 'The scan advises', zh: '扫描建议' },
  changeTrust: { en: 'Change trust', zh: '更改信任' },
  trustLevel: { en: 'Trust level', zh: '信任级别' },
  save: { en: 'Save', zh: '保存' },
  saved: { en: 'Trust is changed', zh: '信任已更改' },

  gateway: { en: 'Behind the gateway', zh: '经由网关的服务器' },
  gatewayHelp: {
    en: 'Each tool is pinned when it is first seen. One that changes, or fails its scan, is held for you.',
    zh: '每个工具在首次出现时即被固定。发生变化或未通过扫描的工具会被暂扣，等你处理。',
  },
  noServers: { en: 'The gateway has seen no server', zh: '网关还没有见过任何服务器' },
  noServersHelp: {
    en: 'To have a server’s tools scanned and pinned, put this before its command in your agent’s config:',
    zh: '要扫描并固定某个服务器的工具，请在智能体配置中把下面的内容加在其命令之前：',
  },
  states: {
    en: { trusted: 'Trusted', held: 'Held', rejected: 'Rejected' },
    zh: { trusted: '受信任', held: '已暂扣', rejected: '已拒绝' },
  },
  pinned: {
    en: (count: number) => `${counted(count, 'tool')} pinned`,
    zh: (count: number) => `已固定 ${count} 个工具`,
  },
  heldTools: { en: (count: number) => `${counted(count, 'tool')} held`, zh: (count: number) => `暂扣 ${count} 个工具` },
  isNew: { en: 'New', zh: '新工具' },
  hasChanged: { en: 'Changed', zh: '已变化' },
  trust: { en: 'Trust', zh: '信任' },
  reject: { en: 'Reject', zh: '拒绝' },
  trustServer: { en: 'Trust the server', zh: '信任此服务器' },
  trustHeld: { en: 'Trust all held tools', zh: '信任所有暂扣的工具' },
  rejectServer: { en: 'Reject the server', zh: '拒绝此服务器' },
  trustHelp: {
    en: 'These definitions are pinned, and agents may call them. One that is running sees them after a restart.',
    zh: '以下定义将被固定，智能体即可调用。正在运行的智能体需重启后才能看到。',
  },
  inConfigs: { en: 'In your agents’ configs', zh: '智能体配置中的服务器' },
  inConfigsClean: {
    en: 'No server that is configured has a finding above low. For the low ones, and known malware, run:',
    zh: '已配置的服务器均无中级以上的发现。如需查看低级发现和已知恶意软件，请运行：',
  },

  ruleFilesHelp: {
    en: (count: number) =>
      `Scanned for prompt injection: ${counted(count, 'file')} that recent sessions load, such as AGENTS.md. Edit the marked lines to clear a finding.`,
    zh: (count: number) =>
      `已对近期会话加载的 ${count} 个文件（如 AGENTS.md）进行提示词注入扫描。修改标出的行即可消除发现。`,
  },
  verdicts: {
    en: { clean: 'Clean', warn: 'Suspicious', block: 'Likely injection' },
    zh: { clean: '无问题', warn: '可疑', block: '疑似注入' },
  },
  noRuleFindings: { en: 'No findings in rule files', zh: '规则文件中没有发现' },
  noRuleFindingsHelp: {
    en: 'To scan a project before an agent works in it, run there:',
    zh: '如需在智能体开始工作之前扫描某个项目，请在其中运行：',
  },

  path: { en: 'A project’s folder, or a lockfile', zh: '项目目录或锁文件' },
  pathHelp: {
    en: 'The names and versions of its public packages go to OSV. Private ones do not.',
    zh: '公开软件包的名称和版本会发送给 OSV，私有软件包不会。',
  },
  token: { en: 'GitHub token (optional)', zh: 'GitHub 令牌（可选）' },
  tokenHelp: {
    en: 'It lists Dependabot’s pull requests, and is not stored.',
    zh: '用于列出 Dependabot 的拉取请求，不会被保存。',
  },
  offline: { en: 'Send nothing: only make the bill of materials', zh: '不发送任何内容：仅生成物料清单' },
  scan: { en: 'Scan', zh: '扫描' },
  notScanned: { en: 'Nothing is scanned yet', zh: '尚未扫描' },
  notScannedHelp: {
    en: 'Name a project and press Scan, to see its known vulnerabilities and get its bill of materials.',
    zh: '填写项目并点击“扫描”，即可查看已知漏洞并获取物料清单。',
  },
  checked: { en: 'Packages checked', zh: '已检查的软件包' },
  vulnerabilities: { en: 'Vulnerabilities', zh: '漏洞' },
  sbom: { en: 'Download the SBOM', zh: '下载 SBOM' },
  fixedIn: { en: (version: string) => `Fixed in ${version}`, zh: (version: string) => `已在 ${version} 中修复` },
  noFix: { en: 'No fixed version is known', zh: '暂无已知的修复版本' },
  noneKnown: { en: 'No known vulnerability', zh: '没有已知漏洞' },
  noneKnownHelp: { en: 'Scan again when the lockfile changes.', zh: '锁文件变化后请重新扫描。' },
  unchecked: { en: 'The scan is not complete', zh: '扫描不完整' },
  uncheckedHelp: { en: 'See why above, then scan again.', zh: '请查看上方的原因，然后重新扫描。' },
  pulls: { en: 'Dependabot’s pull requests', zh: 'Dependabot 的拉取请求' },
  noPulls: { en: 'None is open.', zh: '没有待处理的拉取请求。' },
});
