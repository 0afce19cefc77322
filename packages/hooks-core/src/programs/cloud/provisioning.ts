import type { Catalog, Command, Invocation } from '../program.ts';
import {
  assignments,
  DEPLOYS,
  hasOperand,
  namesProduction,
  PRINTS_SECRET,
  PUBLISHES,
  performsIf,
  phrases,
  printsSecretIf,
  runRemotely,
  type Subcommands,
  TEARS_DOWN,
  valued,
} from '../verbs.ts';

const AUTO_APPROVALS = ['--auto-approve', '--non-interactive', '--terragrunt-non-interactive'];

/** With a saved plan or a piped answer, as with `-auto-approve`, no person is shown the changes. */
const skipsReview = (run: Invocation) =>
  run.has(...AUTO_APPROVALS) || run.operands.length > 0 || run.stdin !== undefined;

const terraformVerbs: Subcommands = phrases({
  'destroy|destroy-all|force-unlock|taint': TEARS_DOWN,
  'apply|apply-all': {
    model(run) {
      if (run.has('--destroy')) run.perform('tear-down');
      else if (skipsReview(run) && !run.has('--refresh-only')) run.perform('apply-infrastructure');
    },
  },
  'state rm|push': TEARS_DOWN,
  'workspace|env delete': TEARS_DOWN,
  output: printsSecretIf((run) => hasOperand(run, /password|secret|token|private_key/i) && run.has('--raw', '--json')),
});

const terraform: Command = {
  singleDash: true,
  options: valued(`chdir var var-file target replace state parallelism lock-timeout backup working-dir config
    terragrunt-working-dir terragrunt-config`),
  dryRun: '--dry-run',
  subcommands: {
    ...terraformVerbs,
    'run-all|run|stack': { subcommands: { ...terraformVerbs, run: { subcommands: terraformVerbs } } },
  },
};

const showsSecrets = printsSecretIf((run) => run.has('--show-secrets'));

const pulumi: Command = {
  options: '-C,--cwd= -s,--stack= -y,--yes -f,--skip-preview --color=',
  dryRun: '--preview-only',
  subcommands: phrases({
    'destroy|down|dn': TEARS_DOWN,
    'up|update': { does: 'apply-infrastructure', when: '--yes --skip-preview' },
    'stack rm|remove': TEARS_DOWN,
    'stack output|export': showsSecrets,
    'state delete|remove|rm': TEARS_DOWN,
    config: showsSecrets,
  }),
};

const ansible: Command = {
  options: `-m,--module-name= -a,--args= -i,--inventory= -u,--user= -l,--limit= -e,--extra-vars= -f,--forks= -C,--check
    -c,--connection= ${valued('become-user private-key')}`,
  dryRun: '--check --list-hosts',
  model(run) {
    const module = (run.value('--module-name') ?? 'command').replace(/^.*\./, '');
    const args = run.value('--args') ?? '';
    const { state } = assignments(args.split(/\s+/));
    if (['command', 'shell', 'raw'].includes(module)) runRemotely(run, args);
    else if (module === 'reboot') run.perform('shut-down');
    else if (state === 'absent') run.perform('tear-down');
    else if (state === 'stopped' || state === 'restarted') run.perform('stop-service');
  },
};

const deploysStack: Command = {
  options: '-s,--stage= --profile= --region= -a,--app= -c,--context,--config=',
  dryRun: '--no-execute --no-execute-changeset',
};

export const PROVISIONING_PROGRAMS: Catalog = {
  'terraform|tofu|opentofu|terragrunt|tf': terraform,
  pulumi,
  'cdk|cdktf|sam': {
    ...deploysStack,
    subcommands: { 'destroy|delete': TEARS_DOWN, deploy: DEPLOYS, publish: PUBLISHES },
  },
  'serverless|sls|sst': {
    ...deploysStack,
    subcommands: {
      remove: TEARS_DOWN,
      // These default to a developer's own stage.
      deploy: performsIf('deploy', (run) => namesProduction(run.value('--stage'))),
    },
  },
  ansible,
  'ansible-vault': { subcommands: { view: PRINTS_SECRET } },
  vagrant: {
    subcommands: phrases({
      destroy: TEARS_DOWN,
      'snapshot delete|restore': TEARS_DOWN,
      'cloud publish': PUBLISHES,
      ssh: { options: '-c,--command=', model: (run) => runRemotely(run, run.value('--command')) },
    }),
  },
  virsh: {
    options: '-c,--connect=',
    subcommands: { 'destroy|undefine|vol-delete|vol-wipe|pool-delete|snapshot-delete': TEARS_DOWN },
  },
  'VBoxManage|vboxmanage': { subcommands: { unregistervm: TEARS_DOWN } },
};
