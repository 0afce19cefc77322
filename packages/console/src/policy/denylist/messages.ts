import { defineMessages } from '../../i18n/i18n.ts';

export const messages = defineMessages({
  scope: { en: 'Applies to', zh: '适用于' },
  scopeHelp: { en: 'An agent’s own lists add to those for every agent.', zh: '单个智能体的列表会叠加在通用列表之上。' },
  another: { en: 'Another agent', zh: '其他智能体' },
  choose: { en: 'Show its lists', zh: '显示它的列表' },
  denied: { en: 'Always denied', zh: '始终拒绝' },
  deniedHelp: { en: 'No approval, grant or preset lifts these.', zh: '任何批准、授权或预设都不能解除这些限制。' },
  limited: { en: 'Only these', zh: '仅限这些' },
  limitedHelp: { en: 'An empty list sets no limit.', zh: '列表为空则不作限制。' },
  lists: {
    en: {
      denylist: [
        'Commands and SQL',
        'Globs, matched inside pipelines, wrappers and scripts too. Case does not matter.',
      ],
      'tools.deny': ['Tools', 'Globs for tools’ names.'],
      'paths.deny': ['Paths', 'Neither read nor changed. A folder stands for all in it.'],
      'paths.readOnly': ['Changes to paths', 'They can be read, and not changed.'],
      'domains.deny': ['Domains', 'Hosts that no call may name.'],
      'capabilities.deny': ['Kinds of action', 'A glob after a colon narrows one.'],
      'paths.writable': ['Writable paths', 'Nothing else is changed, temp folders and caches aside.'],
      'domains.allow': ['Allowed domains', 'Any other host asks, once in a session.'],
      'capabilities.allow': ['Allowed kinds of action', 'All else is denied.'],
    },
    zh: {
      denylist: ['命令与 SQL', '通配符模式，在管道、包装命令和脚本内同样匹配，不区分大小写。'],
      'tools.deny': ['工具', '匹配工具名称的通配符模式。'],
      'paths.deny': ['路径', '不可读也不可改。文件夹代表其中的全部内容。'],
      'paths.readOnly': ['对路径的修改', '可以读取，不能修改。'],
      'domains.deny': ['域名', '任何调用都不得访问的主机。'],
      'capabilities.deny': ['操作类别', '冒号后可加通配符以缩小范围。'],
      'paths.writable': ['可写路径', '除临时目录和缓存外，其他位置都不能修改。'],
      'domains.allow': ['允许的域名', '其他主机需询问，每个会话一次。'],
      'capabilities.allow': ['允许的操作类别', '其余一律拒绝。'],
    },
  },
  agentPreset: { en: 'Least preset', zh: '最低预设' },
  agentPresetHint: {
    en: 'It holds for this agent beside the chosen preset.',
    zh: '对该智能体而言，它与所选预设同时生效。',
  },
});
