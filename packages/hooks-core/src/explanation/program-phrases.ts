import type { Phrase } from './language.ts';

export interface ProgramPhrases {
  /** The options that take a value, so that operands are named right. */
  options?: string;
  /** By subcommand. The empty key serves any other use. */
  does: Record<string, Phrase>;
  /** Its effects say all that there is to say, when it has any. */
  plain?: boolean;
}

const does = (en: string, zh: string, options?: string): ProgramPhrases => ({ options, does: { '': [en, zh] } });
const plain = (en: string, zh: string): ProgramPhrases => ({ ...does(en, zh), plain: true });

const packages = (options: string): ProgramPhrases => ({
  options,
  does: {
    'install|i|add|ci|get|require|sync|pip install': ['Installs packages[: {}].', '安装软件包[：{}]。'],
    'uninstall|remove|rm|purge|del|pip uninstall': ['Removes packages[: {}].', '卸载软件包[：{}]。'],
    'update|upgrade|up': ['Updates packages[: {}].', '更新软件包[：{}]。'],
    'list|ls|show|info|view|search|outdated': ['Looks up packages[: {}].', '查询软件包[：{}]。'],
    'run|run-script|exec|dlx': ['Runs a script or program[: {}].', '运行脚本或程序[：{}]。'],
    test: ['Runs the tests.', '运行测试。'],
    build: ['Builds the project.', '构建项目。'],
    publish: ['Uploads the package to its registry.', '将软件包上传到仓库。'],
    '': ['Runs a package manager[: {}].', '运行包管理器[：{}]。'],
  },
});

const resources = (en: string, zh: string, options: string): ProgramPhrases => ({
  options,
  does: {
    'get|describe|list|logs|status|show': [`Looks at ${en}[: {}].`, `查看${zh}[：{}]。`],
    'plan|preview|diff': [`Previews changes to ${en}.`, `预览${zh}的变更。`],
    'apply|create|install|upgrade|up': [`Creates or changes ${en}[: {}].`, `创建或变更${zh}[：{}]。`],
    'delete|destroy|uninstall': [`Deletes ${en}[: {}].`, `删除${zh}[：{}]。`],
    '': [`Manages ${en}[: {}].`, `管理${zh}[：{}]。`],
  },
});

/** Names are separated by `|`. Only operands that no effect names, such as packages and branches, have a `{}`. */
export const PROGRAM_PHRASES: Record<string, ProgramPhrases> = {
  'rm|unlink|rmdir': plain('Deletes files or folders.', '删除文件或目录。'),
  shred: does('Overwrites files beyond recovery.', '覆写文件，使其无法恢复。'),
  cp: does('Copies files.', '复制文件。'),
  mv: plain('Moves or renames files.', '移动或重命名文件。'),
  ln: does('Makes a link[: {}].', '创建链接[：{}]。'),
  mkdir: plain('Creates folders.', '创建目录。'),
  touch: plain('Creates files or updates their times.', '创建文件或更新其时间。'),
  truncate: does('Cuts files to a size.', '将文件截断到指定大小。'),
  dd: does('Copies raw bytes.', '按字节复制数据。'),
  'chmod|chown|chgrp': plain('Changes who may use files.', '更改文件的权限或属主。'),
  'ls|tree': does('Lists files[ in {}].', '列出文件[：{}]。', '-L= -I='),
  'find|fd': does('Searches for files.', '查找文件。'),
  'stat|file': does('Shows facts about files[: {}].', '显示文件信息[：{}]。', '-c= -f='),
  'du|df': does('Shows disk use[ of {}].', '显示磁盘用量[：{}]。', '-d='),
  'cat|less|more': plain('Shows text.', '显示文本。'),
  head: does('Shows the start of text.', '显示文本的开头。'),
  tail: does('Shows the end of text.', '显示文本的结尾。'),
  'grep|egrep|rg|ag': does('Searches text.', '搜索文本。'),
  'sed|awk|tr|cut': does('Transforms text.', '处理文本。'),
  'jq|yq': does('Queries structured data.', '查询结构化数据。'),
  'sort|uniq': does('Sorts lines or drops repeated ones.', '对行排序或去重。'),
  wc: does('Counts lines, words or bytes.', '统计行数、词数或字节数。'),
  'diff|cmp': does('Compares files.', '比较文件。'),
  patch: does('Applies a patch.', '应用补丁。'),
  tee: does('Copies its input to files.', '将输入同时写入文件。'),
  'echo|printf': does('Prints text.', '输出文本。'),
  base64: does('Encodes or decodes Base64.', '进行 Base64 编码或解码。'),
  'md5sum|sha256sum|shasum': does('Computes checksums.', '计算校验和。'),
  'openssl|gpg': does('Works with keys and encryption.', '处理密钥与加密。'),
  tar: does('Packs or unpacks an archive.', '打包或解包归档文件。'),
  'zip|gzip|xz': does('Compresses files.', '压缩文件。'),
  'unzip|gunzip': does('Unpacks compressed files.', '解压文件。'),
  cd: does('Changes folder[ to {}].', '切换目录[到 {}]。'),
  pwd: does('Shows the current folder.', '显示当前目录。'),
  'whoami|id|uname|hostname|date': does('Shows facts about this machine.', '显示本机信息。'),
  'which|whereis': does('Finds a program[: {}].', '查找程序[：{}]。'),
  'env|printenv': does('Shows or sets environment variables.', '显示或设置环境变量。'),
  sleep: does('Waits[ for {}].', '等待[ {}]。'),
  'sudo|su|doas': plain("Takes the administrator's rights.", '获取管理员权限。'),
  xargs: does('Runs a command for each item of its input.', '对输入的每一项运行命令。'),
  'timeout|nohup|watch': does('Runs another command.', '运行另一条命令。'),
  'sh|bash|zsh|dash|eval|source': plain('Runs shell code.', '运行 shell 代码。'),
  'python|python3': does('Runs Python[: {}].', '运行 Python[：{}]。', '-c= -W= -X='),
  'node|deno|tsx': does('Runs JavaScript[: {}].', '运行 JavaScript[：{}]。', '-e,--eval= -p,--print= -r= --import='),
  'ruby|perl|php|java': does('Runs a program[: {}].', '运行程序[：{}]。', '-e= -r='),
  'npx|bunx|uvx': does('Runs a package, downloading it if need be[: {}].', '运行软件包，必要时先下载[：{}]。'),
  'make|just|cmake|gradle|mvn': does('Runs build tasks[: {}].', '运行构建任务[：{}]。', '-C= -f= -j='),
  'gcc|clang|rustc|tsc': does('Compiles code[: {}].', '编译代码[：{}]。', '-o= -p='),
  'pytest|jest|vitest': does('Runs tests[: {}].', '运行测试[：{}]。', '-k= -t= -m='),
  'eslint|prettier|ruff|black': does('Checks or formats code[: {}].', '检查或格式化代码[：{}]。', '-c,--config='),
  'curl|wget': plain('Makes a web request.', '发起网络请求。'),
  ssh: does('Connects to another machine.', '连接到另一台机器。'),
  'scp|rsync': does('Copies files, here or between machines[: {}].', '在本机或机器之间复制文件[：{}]。', '-i= -e= -o='),
  'ping|dig|nslookup': does('Looks up a host[: {}].', '探测或查询主机[：{}]。', '-c= -W='),
  nc: does('Opens a raw network connection[: {}].', '建立原始网络连接[：{}]。', '-w= -e='),
  'ps|top|pgrep|lsof': does('Lists processes.', '列出进程。'),
  'kill|pkill|killall': does('Ends processes.', '结束进程。'),
  'systemctl|service|launchctl': does('Manages system services[: {}].', '管理系统服务[：{}]。'),
  crontab: does('Shows or changes scheduled jobs.', '查看或更改定时任务。'),
  'mount|umount': does('Attaches or detaches a file system[: {}].', '挂载或卸载文件系统[：{}]。', '-t= -o='),
  'shutdown|reboot': plain('Stops or restarts the machine.', '关闭或重启机器。'),
  'psql|mysql|sqlite3|mongosh|redis-cli': does('Connects to a database.', '连接数据库。'),
  'aws|gcloud|az': does('Manages cloud resources[: {}].', '管理云资源[：{}]。', '--profile= --region= --project='),
  'gh|glab': does('Works on a hosted repository[: {}].', '操作托管仓库[：{}]。', '-t,--title= -b,--body= -R,--repo='),
  'kubectl|helm': resources('cluster resources', '集群资源', '-n,--namespace= --context= -o,--output= -l= --token='),
  'terraform|tofu|pulumi': resources('infrastructure', '基础设施', '-var= -var-file= -target= --stack='),
  'npm|pnpm|yarn|bun': packages('--prefix= --registry= --filter,-F= -C= --workspace= --cwd= --tag= --otp='),
  'pip|pip3|pipx|uv|poetry|conda': packages('-i,--index-url= --extra-index-url= -t,--target= -c= -n= --python='),
  'cargo|go|gem|bundle|composer': packages('--features,-F= --version= -o= --registry='),
  'apt|apt-get|dnf|yum|apk|brew': packages('-o= -t='),
  'docker|podman': {
    options:
      '-v,--volume= -e,--env= -p,--publish= --name= -w= -u,--user= --network= --tag= --file= --context= --password=',
    does: {
      run: ['Starts a container[: {}].', '启动容器[：{}]。'],
      exec: ['Runs a command in a container[: {}].', '在容器中运行命令[：{}]。'],
      build: ['Builds an image[: {}].', '构建镜像[：{}]。'],
      pull: ['Downloads an image[: {}].', '下载镜像[：{}]。'],
      push: ['Uploads an image[: {}].', '上传镜像[：{}]。'],
      'stop|kill': ['Stops containers[: {}].', '停止容器[：{}]。'],
      'rm|rmi': ['Deletes containers or images[: {}].', '删除容器或镜像[：{}]。'],
      'ps|images|logs|inspect': ['Looks at containers or images[: {}].', '查看容器或镜像[：{}]。'],
      '': ['Manages containers[: {}].', '管理容器[：{}]。'],
    },
  },
  git: {
    options: '-C= -c= -m,--message= --git-dir= --work-tree= --depth= --author=',
    does: {
      'status|diff|log|show|blame': ['Shows changes or history[: {}].', '查看改动或历史[：{}]。'],
      add: ['Stages changes[: {}].', '暂存改动[：{}]。'],
      commit: ['Makes a commit.', '创建提交。'],
      push: ['Uploads commits[ to {}].', '推送提交[到 {}]。'],
      'pull|fetch': ['Downloads commits[ from {}].', '拉取提交[：{}]。'],
      clone: ['Copies a repository[: {}].', '克隆仓库[：{}]。'],
      'checkout|switch|restore': ['Switches branch or restores files[: {}].', '切换分支或还原文件[：{}]。'],
      'merge|rebase|cherry-pick': ['Brings in commits[ from {}].', '合入提交[：{}]。'],
      reset: ['Resets the branch or the staged changes[ to {}].', '重置分支或暂存区[到 {}]。'],
      clean: ['Cleans out untracked files.', '清理未跟踪的文件。'],
      'branch|tag': ['Manages branches or tags[: {}].', '管理分支或标签[：{}]。'],
      stash: ['Manages stashed work[: {}].', '管理贮藏的改动[：{}]。'],
      '': ['Works on the repository[: {}].', '操作仓库[：{}]。'],
    },
  },
};
