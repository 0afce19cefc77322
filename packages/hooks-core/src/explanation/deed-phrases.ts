import type { Effect, WriteMode } from '../effects/effect.ts';
import type { Operation } from '../effects/operation.ts';
import type { Origin, Value } from '../effects/value.ts';
import type { Location } from '../paths/location.ts';
import type { Phrase } from './language.ts';

const WRITES: Record<WriteMode, Phrase> = {
  replace: ['Writes {}, replacing what is there.', '写入 {}，覆盖原有内容。'],
  edit: ['Changes {}.', '修改 {}。'],
  append: ['Appends to {}.', '向 {} 追加内容。'],
  create: ['Creates {}.', '创建 {}。'],
};

const OPERATIONS: Record<Operation, Phrase> = {
  escalate: ["Takes the administrator's rights.", '获取管理员权限。'],
  'format-disk': ['Erases a disk.', '抹掉磁盘。'],
  'shut-down': ['Stops or restarts the machine.', '关闭或重启机器。'],
  'stop-service': ['Stops a system service.', '停止系统服务。'],
  'change-system': ["Changes the system's settings.", '更改系统设置。'],
  persist: ['Sets something up to run again later.', '设置以后自动运行的任务。'],
  'guard-control': ["Uses Checkrein's own controls.", '操作 Checkrein 自身的控制项。'],
  'use-credential': ['Gives a program a secret from the vault.', '把金库中的凭证交给程序。'],
  'run-unsaved': ['Runs code that is not saved in git.', '运行未保存到 git 的代码。'],
  'install-unknown': ['Asks for a package that the registry does not have.', '请求注册表中不存在的软件包。'],
  'install-lookalike': ['Asks for a package that is named like a popular one.', '请求名称与热门软件包相似的软件包。'],
  'change-host-config': ["Changes an agent's own settings.", '更改智能体自身的配置。'],
  'force-push': ["Overwrites the remote's history.", '覆盖远程仓库的历史。'],
  'delete-remote': ['Deletes a branch or tag on the remote.', '删除远程分支或标签。'],
  'drop-stash': ['Throws away stashed work.', '丢弃贮藏的改动。'],
  'rewrite-history': ["Rewrites or prunes git's history.", '改写或清理 git 历史。'],
  'wipe-datastore': ['Erases the data of a database.', '清空数据库中的数据。'],
  'reset-schema': ["Resets a database's tables.", '重置数据库的表。'],
  'destructive-tool': ['Calls a tool that is marked as destructive.', '调用被标记为破坏性的工具。'],
  'tear-down': ['Removes running infrastructure.', '拆除正在运行的基础设施。'],
  'apply-infrastructure': ['Changes live infrastructure.', '变更线上基础设施。'],
  'delete-volume': ['Deletes a volume with its data.', '删除数据卷及其中的数据。'],
  'delete-hosted': ['Deletes something at a hosted service.', '删除托管服务上的资源。'],
  deploy: ['Deploys to a live service.', '部署到线上服务。'],
  publish: ['Publishes for others to use.', '对外发布。'],
};

const SQL = {
  read: ['Queries a database: {}.', '查询数据库：{}。'],
  write: ['Changes a database: {}.', '修改数据库：{}。'],
  destroy: ['Destroys data in a database: {}.', '销毁数据库中的数据：{}。'],
  unknown: ['Runs SQL: {}.', '执行 SQL：{}。'],
} as const;

export const READS: Phrase = ['Reads {}.', '读取 {}。'];

const PHRASES = {
  read: READS,
  click: ['Uses "{}" on a web page.', '在网页上操作“{}”。'],
  delete: ['Deletes {}.', '删除 {}。'],
  deleteAll: ['Deletes {} and all that is inside.', '删除 {} 及其中的全部内容。'],
  move: ['Moves {}.', '移动 {}。'],
  permissions: ['Changes who may use {}.', '更改 {} 的权限或属主。'],
  fetch: ['Downloads from {}.', '从 {} 下载。'],
  send: ['Sends data to {}.', '向 {} 发送数据。'],
  sendSecret: ['Warning: sends secrets to {}.', '警告：向 {} 发送机密信息。'],
  expose: ['Warning: shows secrets to the agent.', '警告：向智能体显示机密信息。'],
  signal: ['Signals the process {}.', '向进程 {} 发送信号。'],
  execute: ['Runs code that cannot be read beforehand.', '运行无法事先查看的代码。'],
  executeDownload: ['Warning: runs downloaded code, unread.', '警告：直接运行下载的代码，未经查看。'],
  interactive: ['Opens {} for commands that nothing checks.', '打开 {}，其后输入的命令不受检查。'],
  discard: ['Throws away uncommitted work in {}.', '丢弃 {} 中未提交的改动。'],
  dropCommits: ['Deletes or moves the branch {}.', '删除或移动分支 {}。'],
  hidden: ['Warning: holds an invisible character.', '警告：含有不可见字符。'],
  unanalysed: ['Part of it could not be analysed.', '其中一部分无法分析。'],
} as const;

const holdsSecret = (origins: readonly Origin[]) =>
  origins.some((origin) => origin === 'secret' || origin === 'secretVariable' || origin === 'environment');

const pathOf = ({ path, contents }: Location) => path + (contents ? '/*' : '');

/** What an effect does, and to what. Deeds with one phrase are told in one sentence. */
export function deedPhrase(effect: Effect): [Phrase, Value?] | undefined {
  if ('target' in effect && typeof effect.target === 'object' && effect.target.zone === 'void') return undefined;
  switch (effect.kind) {
    case 'read':
    case 'permissions':
    case 'discard':
      return [PHRASES[effect.kind], pathOf(effect.target)];
    case 'write':
      return [WRITES[effect.mode], pathOf(effect.target)];
    case 'delete':
      if (effect.movedTo) return [PHRASES.move, `${pathOf(effect.target)} → ${pathOf(effect.movedTo)}`];
      return [effect.recursive ? PHRASES.deleteAll : PHRASES.delete, pathOf(effect.target)];
    case 'fetch':
      return [PHRASES.fetch, effect.url];
    case 'click':
      return [PHRASES.click, effect.label];
    case 'send':
      return [holdsSecret(effect.origins) ? PHRASES.sendSecret : PHRASES.send, effect.url];
    case 'expose':
      return holdsSecret(effect.origins) && !effect.target ? [PHRASES.expose] : undefined;
    case 'sql':
      return [SQL[effect.access], effect.statement];
    case 'signal':
      return [PHRASES.signal, effect.target];
    case 'execute':
      return [effect.origins.includes('download') ? PHRASES.executeDownload : PHRASES.execute];
    case 'interactive':
      return [PHRASES.interactive, effect.program];
    case 'drop-commits':
      return [PHRASES.dropCommits, effect.branch];
    case 'operation':
      return [OPERATIONS[effect.operation]];
    case 'hidden-character':
      return [PHRASES.hidden];
    case 'unanalysed':
      return [PHRASES.unanalysed];
    default:
      return undefined;
  }
}
