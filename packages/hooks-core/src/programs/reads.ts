// Which runs of a program are known to change nothing, beyond the effects that its description gives.
import type { EffectOf } from '../effects/effect.ts';
import { hasUnknown, hasWildcard, startsUnknown, type Value } from '../effects/value.ts';
import { NameTable } from './name-table.ts';
import { readCommandLine } from './run-program.ts';

interface Reading {
  /** What the subcommands and operands, joined by spaces, have to start with. */
  verbs?: RegExp;
  /** An argument under which the program writes, or runs something. */
  unless?: RegExp;
  when?(args: readonly Value[], words: readonly Value[]): boolean;
}

const ALWAYS: Reading = {};
const verbs = (list: string, unless?: RegExp): Reading => ({
  verbs: new RegExp(`^(?:${list.trim().replace(/\s*,\s*/g, '|')})(?: |$)`),
  unless,
});
/** A glob can stand for any number of operands. */
const atMost = (count: number, unless?: RegExp): Reading => ({
  unless,
  when: (_, words) => words.length <= count && !words.some(hasWildcard),
});

const GIT_LISTS = /^(?:-l|--list|--(?:no-)?(?:contains|merged)|--points-at|--get(?:-all|-regexp)?)(?:=|$)/;
const GIT_CHANGES = /^(?:-[a-zA-Z]*[dDmMcCfue]|--(?:del|mov|cop|for[c]|set|uns|edi|add|rep|ren|rem[o]v|no-(?:l|g)))/;
const GIT_READS = verbs(`status, log, diff, show, blame, annotate, grep, shortlog, describe, whatchanged, cherry,
  rev-parse, rev-list, ls-files, ls-remote, ls-tree, cat-file, merge-base, name-rev, show-ref, show-branch, for-each-ref, diff-tree,
  diff-files, diff-index, range-diff, check-ignore, check-attr, count-objects, version, stash list, stash show,
  worktree list, submodule status, remote$, remote get-url, remote show, reflog$, reflog show, config get, config list`);

const git: Reading = {
  // Git takes any unambiguous start of a long option, and short options in a cluster.
  unless: /^(?:--(?:output|ext-diff|op|exe|u(?:p|=|$)|config-env)|-(?![SG])[a-zA-Z]*O)/,
  when(args, words) {
    const [verb = ''] = words;
    const at = args.indexOf(verb);
    // `-c` before the subcommand can name a pager or a helper to run.
    if (args.slice(0, at).some((arg) => arg.startsWith('-c'))) return false;
    if (!/^(?:branch|tag|config)$/.test(verb)) return !!GIT_READS.verbs?.test(words.join(' '));
    const rest = args.slice(at + 1);
    if (rest.some((arg) => GIT_CHANGES.test(arg))) return false;
    if (verb === 'config' && (/^(?:get|list)$/.test(words[1] ?? '') || words.length === 2)) return true;
    return words.length === 1 || rest.some((arg) => GIT_LISTS.test(arg));
  },
};

const SED_ADDRESS = String.raw`(?:\d+|\$|/[^/\\]*(?:\\.[^/\\]*)*/)`;
const SED_COMMAND = String.raw`(?:${SED_ADDRESS}(?:,\+?${SED_ADDRESS})?)?!?(?:[pdq=]|s([/|#])(?:(?:(?!\1)[^\\]|\\.)*\1){2}[gipI\d]*)`;
/** Scripts that only print, delete and substitute. Others can write files and run commands. */
const SED_PRINTS = new RegExp(`^(?:${SED_COMMAND}(?:; *|$))+$`);

const READINGS = new NameTable<Reading>({
  [`ls|cat|head|tail|wc|nl|tac|rev|cut|tr|paste|join|comm|column|fold|fmt|expand|unexpand|od|hexdump|strings|stat|du|df|
    grep|egrep|fgrep|zgrep|zcat|diff|cmp|jq|md5|md5sum|sha1sum|sha256sum|sha512sum|shasum|cksum|basename|dirname|realpath|
    readlink|pwd|cd|pushd|popd|echo|printf|true|false|:|test|[|[[|seq|sleep|expr|which|whereis|type|whoami|id|groups|uname|
    arch|nproc|uptime|free|ps|pgrep|lsof|netstat|lscpu|lsblk|printenv|locale|tty|sw_vers|dig|nslookup|host|read|set|shift|
    exit|return|break|continue|wait`.replace(/\s/g, '')]: ALWAYS,
  // What these go on to run is a run of its own.
  'env|command|timeout|nice|xargs': { unless: /^--process-slot/ },
  time: { unless: /^(?:-[a-z]*o|--o)/ },
  'sh|bash|zsh|dash': { when: ([flag = '', code = '']) => /^-[leu]*c$/.test(flag) && !hasUnknown(code) },
  find: { unless: /^-(?:delete|fprint|fls)/ },
  'fd|fdfind': { unless: /^(?:-[a-zA-Z]*[xX]|--exec)/ },
  'rg|ag': { unless: /^--(?:pre(?:=|$)|hostname-bin|pager)/ },
  sort: { unless: /^(?:-[a-zA-Z]*o|--o|--co)/ },
  tree: { unless: /^-[a-zA-Z]*[oR]/ },
  file: { unless: /^(?:-[a-zA-Z]*C|--co)/ },
  base64: { unless: /^(?:-[a-zA-Z]*o|--o)/ },
  yq: { unless: /^(?:-[a-zA-Z]*[is]|--in-?place|--split)/ },
  'uniq|xxd': atMost(1),
  hostname: atMost(0, /^(?:-[a-zA-Z]*[Fb]|--file|--boot)/),
  date: { unless: /^(?:-[uR]*s|--s)/, when: (args) => !args.some((arg) => /^[\d.]{4,}$/.test(arg)) },
  sed: {
    unless: /^(?:-[a-zA-Z]*[iIf]|--(?:i|f|e)|-[a-zA-Z]*e.)/,
    when: (args, words) =>
      (args.includes('-e') ? args.filter((_, at) => args[at - 1] === '-e') : words.slice(0, 1)).every((script) =>
        SED_PRINTS.test(script),
      ) && !args.some((arg) => /^-[a-zA-Z]+e$/.test(arg)),
  },
  'awk|gawk|mawk': { unless: /^-[^Fv]|system|getline|@|\bprintf?\b.*[>|]/s },
  curl: {
    when: (args) =>
      args.every((arg) =>
        /^(?:[^-]|-[sSfLIikvHAm]+$|--(?:silent|show-error|fail|location|head|include|header|max-time|compressed)$)/.test(
          arg,
        ),
      ) && !args.some((arg) => /^(?!https?:)\w+:\/\//i.test(arg)),
  },
  'less|more': { unless: /^(?:\+|-[a-zA-Z]*[oOk]|--l)/i },
  tar: { when: ([mode = '', ...rest]) => /^-?[vzjJ]*t[vzjJ]*f$/.test(mode) && !rest.some((arg) => /^-|:/.test(arg)) },
  // The statements are effects of their own. These are the clients' other commands and ways to write.
  psql: { unless: /\\|^-[a-zA-Z]*[foL]|^--(?:file|out|log)/, when: (args) => args.includes('-c') },
  'mysql|mariadb': {
    unless: /\\|\b(?:system|source|tee|pager|outfile|dumpfile)\b|^--(?:init|plugin|defaults)/i,
    when: (args) => args.includes('-e'),
  },
  sqlite3: {
    unless:
      /^\s*\.(?!(?:tables|schema|indexes)\b|\.?\/)|writefile|load_extension|\battach\b|\bedit\s*\(|^--?(?:init|cmd|A)/im,
    when: (_, words) => words.length > 1,
  },
  git,
  gh: verbs(
    'api, (?:pr|issue|run|release|repo|workflow|label|gist) (?:list|view|status|diff|checks), search, status, auth status',
    /^(?:-[a-zA-Z]*[XfF]|--(?:method|field|raw-field|input))/,
  ),
  'kubectl|oc': verbs(
    `get, describe, logs, top, explain, events, version, api-resources, api-versions, cluster-info$, auth can-i,
    config (?:view|current-context|get-contexts), rollout (?:status|history)`,
    /^--(?:kubeconfig|profile|log-file|cache-dir)/,
  ),
  helm: verbs('list, ls, status, history, get, show, search, version'),
  'docker|podman': verbs(`ps, images, logs, inspect, version, info, top, port, history, stats, diff,
    (?:container|image|volume|network|context) (?:ls|list|inspect), compose (?:ps|logs|ls|images)`),
  'terraform|tofu': verbs('version, show, output, state (?:list|show), workspace (?:list|show)'),
  aws: verbs(String.raw`s3 ls, sts get-caller-identity, [\w-]+ (?:describe|list)-[\w-]+`),
  'npm|pnpm': verbs('ls, list, view, info, outdated, why, explain, root, prefix, config get'),
  'pip|pip3': verbs('list, show, freeze, check', /^--(?:log|python)/),
  brew: verbs('list, info, outdated'),
  go: verbs('version, env, doc', /^--?[wu]/),
  systemctl: verbs('status, show, cat, is-active, is-enabled, list-units, list-timers'),
  journalctl: { unless: /^--(?:vacuum|rotate|flush|sync|setup|update|relinquish|smart|cursor-file)/ },
  checkrein: verbs('log, why, check, report, approvals$, grants$, preset$, daemon status, ledger verify'),
  'node|python|python3|ruby|java|rustc|cargo|yarn|tsc|gcc|make|uv|bun|deno': { when: () => false },
});

/** A program that is not listed here may do anything. */
export function onlyReads({ program, args, altered }: EffectOf<'run'>): boolean {
  const reading = altered ? undefined : READINGS.get(program);
  if (!reading) return false;
  if (reading === ALWAYS || (args.length === 1 && args[0] === '--version')) return true;
  // An argument that is not known could be any option.
  if (args.some((arg) => startsUnknown(arg.replace(/^-+/, '')) || reading.unless?.test(arg))) return false;
  const { subcommands, parsed } = readCommandLine(program, args);
  const words = [...subcommands, ...parsed.operands];
  return (reading.verbs?.test(words.join(' ')) ?? true) && (reading.when?.(args, words) ?? true);
}
