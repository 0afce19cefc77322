import type { ActiveRule } from '../decision/policy.ts';
import type { EffectOf } from '../effects/effect.ts';

/** One thing that an act does, on DashClaw's scale. */
export interface ActClass {
  type: string;
  base: number;
  modifier?: { reason: string; delta: number };
  flag?: string;
}

export const READ_ONLY: ActClass = { type: 'review', base: 5 };

const names = (list: string) => new Set(list.split(' '));

/** Programs that do nothing beyond the effects that analysis reports for them. */
const TRANSPARENT = names(
  'ls cat head tail less more wc grep egrep rg find fd pwd cd echo printf which type whoami id date uname stat file du df ' +
    'tree sort uniq cut tr diff jq ps test [ true false sleep basename dirname realpath env printenv time timeout nice ' +
    'xargs sed sh bash zsh curl wget',
);
const GIT_READS = names('status log diff show blame grep ls-files rev-parse describe shortlog');
const PACKAGE_MANAGERS = names('npm pnpm yarn bun pip pip3 uv poetry cargo go gem bundle composer brew apt apt-get');
const INSTALLS = names('install i ci add get sync');

/** The git subcommand and what follows it. */
export function gitArguments({ program, args }: EffectOf<'run'>): readonly string[] {
  if (program !== 'git') return [];
  const at = args.findIndex(
    (arg, index) => !arg.startsWith('-') && !/^(?:-[Cc]|--git-dir|--work-tree)$/.test(args[index - 1] ?? ''),
  );
  return at < 0 ? [] : args.slice(at);
}

export function classOfRun(run: EffectOf<'run'>): ActClass {
  const [gitCommand] = gitArguments(run);
  if (gitCommand) return GIT_READS.has(gitCommand) ? READ_ONLY : { type: 'apply', base: 35 };
  if (TRANSPARENT.has(run.program)) return READ_ONLY;
  const installs = PACKAGE_MANAGERS.has(run.program) && run.args.some((arg) => INSTALLS.has(arg));
  return installs ? { type: 'build', base: 30, flag: 'package' } : { type: 'other', base: 30 };
}

const DESTRUCTIVE: ActClass = { type: 'security', base: 80, flag: 'destructive' };
const PROTECTED: ActClass = { ...DESTRUCTIVE, modifier: { reason: 'protected_target', delta: 20 } };

const BY_RULE: [rules: Set<string>, ActClass | undefined][] = [
  [names('wipe-home-or-root overwrite-device format-device erase-storage'), PROTECTED],
  [names('deploy publish unreviewed-apply'), { type: 'deploy', base: 75, flag: 'deploy' }],
  [names('privilege-escalation privilege-escalation-elsewhere'), { type: 'security', base: 75, flag: 'privilege' }],
  [names('run-download run-unknown-code'), { type: 'security', base: 70, flag: 'remote_exec' }],
  [names('read-credentials expose-secret'), { type: 'security', base: 40, flag: 'secret_exposure' }],
  [
    names('git-force-push git-discard-work git-drop-commits git-drop-stash git-rewrite-history delete-remote'),
    { type: 'security', base: 70, flag: 'vcs_dangerous' },
  ],
  [
    names(
      'delete-outside-project delete-project delete-unknown-path delete-unsaved-work datastore-wipe schema-reset ' +
        'infrastructure-teardown container-volume-delete hosted-delete lose-credentials',
    ),
    DESTRUCTIVE,
  ],
  // The statement has a class of its own.
  [names('sql-destroy sql-write'), undefined],
];

export function classOfRule({ id, floor, highRisk }: ActiveRule): ActClass | undefined {
  const listed = BY_RULE.find(([rules]) => rules.has(id));
  if (listed) return listed[1];
  return floor || highRisk ? { type: 'security', base: floor ? 80 : 70 } : { type: 'apply', base: 60 };
}
