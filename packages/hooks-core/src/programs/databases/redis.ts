import { derivedFrom, hasUnknown, type Value } from '../../effects/value.ts';
import { commandInput } from '../consoles.ts';
import type { Catalog, Invocation } from '../program.ts';
import { wordsOf } from './sql-session.ts';

const DESTRUCTIVE = new RegExp(
  '^(?:flushall|flushdb|shutdown|swapdb|replicaof|slaveof|failover|migrate|ft\\.drop(?:index)?|graph\\.delete' +
    '|config (?:set|rewrite)|debug (?:segfault|reload|restart|crash\\S*|flushall|sleep)|acl (?:setuser|deluser|load)' +
    '|cluster (?:reset|flushslots|forget|failover|delslots)|(?:script|function) (?:flush|delete)' +
    '|client (?:kill|pause)|module (?:un)?load)(?: |$)',
  'i',
);
const REPORTS = '--scan --bigkeys --memkeys --hotkeys --stat --latency --rdb --cluster'.split(' ');
const DELETES = /^(?:del|unlink)$/i;
const DESTRUCTIVE_SCRIPT = /call\s*\(\s*\\?['"](?:flushall|flushdb|del|unlink)\b/i;
/** A value that is unknown from its start or lies in a list: a pipeline's keys rather than one that was named. */
const fromListing = (key: Value) => hasUnknown(key.charAt(0));

function isDestructive(words: readonly Value[]): boolean {
  const [name = '', ...rest] = words;
  if (hasUnknown(name) || DESTRUCTIVE.test(words.slice(0, 2).join(' '))) return true;
  if (DELETES.test(name)) return rest.some(fromListing);
  return /^eval$/i.test(name) && DESTRUCTIVE_SCRIPT.test(rest[0] ?? '');
}

function redisClient(run: Invocation): void {
  const script = run.value('--eval');
  let commands: (readonly Value[])[] = [run.operands];
  if (script !== undefined) commands = [['eval', run.peek(script) ?? '']];
  else if (run.operands.length === 0 && !run.has(...REPORTS))
    commands = (commandInput(run) ?? '').split('\n').map(wordsOf);
  const reshapesCluster = /^(?:del-node|call|reshard|fix)$/.test(run.value('--cluster') ?? '');
  if (commands.some(isDestructive) || (reshapesCluster && !/^(?:info|dbsize|ping)$/i.test(run.operands[1] ?? ''))) {
    run.perform('wipe-datastore');
  }
  run.print(derivedFrom(''));
}

export const REDIS_PROGRAMS: Catalog = {
  'redis-cli|valkey-cli|keydb-cli|iredis': {
    options:
      '-h= -p= -s= -a,--pass= -u,--url= -n= -r= -i= -d= -D= -t= -X= --user= --eval= --pattern= --count= --rdb= ' +
      '--cluster= --cacert= --cacertdir= --cert= --key= --sni= --pipe-timeout=',
    optionsFirst: true,
    dryRun: '--help --version',
    model: redisClient,
  },
  memcflush: { does: 'wipe-datastore' },
};
