import { D1 } from '../databases/warehouses.ts';
import type { Catalog, Command } from '../program.ts';
import {
  atAnyDepth,
  DEPLOYS,
  KEEPS_INPUT,
  PRINTS_SECRET,
  PUBLISHES,
  performsIf,
  phrases,
  printsSecretIf,
  runner,
  runRemotely,
  TEARS_DOWN,
  valued,
} from '../verbs.ts';

const runsOperandsRemotely: Command = { model: (run) => runRemotely(run, run.operands.join(' ')) };
const scalesToZero = performsIf('tear-down', (run) => run.operands.some((operand) => /(?:^|=)0$/.test(operand)));

const fly: Command = {
  options: '-a,--app= -c,--config= -o,--org= -r,--region= -t,--access-token= -C,--command=',
  subcommands: {
    deploy: { ...DEPLOYS, dryRun: '--build-only' },
    auth: { subcommands: { token: PRINTS_SECRET } },
    tokens: { subcommands: { create: PRINTS_SECRET } },
    ...atAnyDepth({
      'list|ls|show|status|logs|create|set|import|help': KEEPS_INPUT,
      'destroy|delete|remove|rm|unset|detach|suspend': TEARS_DOWN,
      count: scalesToZero,
      console: { model: (run) => runRemotely(run, run.value('--command')) },
    }),
  },
};

const heroku: Command = {
  options: '-a,--app= -r,--remote= -s,--size= -e,--env= --confirm=',
  subcommands: {
    'plugins:*': {},
    'destroy|*:destroy|*:delete|*:remove|*:unset|*:clear|*:rm|pg:reset|pg:backups:restore|pg:copy|pg:push|ps:stop|maintenance:on':
      TEARS_DOWN,
    'ps:scale|scale|dyno:scale': scalesToZero,
    'run|run:detached|ps:exec': runsOperandsRemotely,
    'container:push|container:release|rollback|releases:rollback|pipelines:promote': DEPLOYS,
    'auth:token|config|pg:credentials:url|redis:credentials|authorizations:create': PRINTS_SECRET,
    'config:get': printsSecretIf((run) => /key|secret|token|password|_url/i.test(run.operands[0] ?? '')),
    'pg:psql|psql': {
      options: '-c,--command=',
      model: (run) =>
        run.print(
          run.exec(['psql', ...run.values('--command').flatMap((sql) => ['-c', sql])], { site: { place: 'remote' } }),
        ),
    },
  },
};

const vercelDeploy = performsIf(
  'deploy',
  (run) => run.has('--prod', '--production') || run.value('--target') === 'production',
);

const vercel: Command = {
  options: `-t,--token= -S,--scope= -A,--local-config= -e,--env= ${valued('cwd target')}`,
  ...vercelDeploy,
  subcommands: phrases({
    deploy: vercelDeploy,
    'build|pull|dev|ls|list|logs|inspect': {},
    'promote|rollback': DEPLOYS,
    'remove|rm': TEARS_DOWN,
    'env|project|projects|domains|dns|alias|certs|secrets|blob|teams rm|remove|del': TEARS_DOWN,
    'env|project|projects|domains|dns|alias|certs|secrets|blob|teams *': KEEPS_INPUT,
  }),
};

const wranglerVerbs = {
  'delete|*:delete': performsIf('tear-down', (run) => !run.has('--local')),
  'deploy|publish|rollback': DEPLOYS,
  'list|get|put|create|dev|tail|info': KEEPS_INPUT,
};

export const PLATFORM_PROGRAMS: Catalog = {
  'fly|flyctl': fly,
  heroku,
  'vercel|vc': vercel,
  'netlify|ntl': {
    subcommands: {
      deploy: { does: 'deploy', when: '--prod -p --prod-if-unlocked' },
      'sites:delete|env:unset|env:delete|env:remove|blobs:delete|addons:delete': TEARS_DOWN,
    },
  },
  wrangler: {
    options: '-c,--config= -e,--env= --cwd=',
    dryRun: '--dry-run',
    subcommands: { ...atAnyDepth(wranglerVerbs), d1: D1 },
  },
  firebase: {
    options: '-P,--project= -c,--config= --token= --only=',
    dryRun: '--dry-run',
    subcommands: {
      'deploy|hosting:clone': DEPLOYS,
      'emulators:exec': { model: (run) => run.print(run.shell(run.operands[0] ?? '')) },
      'functions:secrets:access|login:ci': PRINTS_SECRET,
      '*:delete|*:remove|*:destroy|*:disable|*:uninstall|database:set': TEARS_DOWN,
    },
  },
  railway: {
    options: '-s,--service= -e,--environment=',
    subcommands: phrases({
      'up|redeploy|deploy': DEPLOYS,
      'down|delete': TEARS_DOWN,
      'run|local': runner(),
      ssh: runsOperandsRemotely,
      'variables|vars': printsSecretIf((run) => !run.has('--set') && run.operands.length === 0),
      'volume|environment|service|project delete|remove|rm': TEARS_DOWN,
    }),
  },
  'kamal|dokku|cf|deployctl|cap|mina': {
    options: '-d,--destination=',
    dryRun: '--dry-run',
    subcommands: phrases({
      'deploy|redeploy|rollback|push': DEPLOYS,
      'production deploy|deploy:rollback': DEPLOYS,
      'remove|delete|delete-*|*:destroy': TEARS_DOWN,
      'app|accessory remove': TEARS_DOWN,
    }),
  },
  'gh-pages|surge': performsIf(
    'deploy',
    (run) => !run.has('--no-push', '-n', '--version', '-V') && !/^(?:list|whoami|login)$/.test(run.operands[0] ?? ''),
  ),
  eas: {
    subcommands: {
      'submit|update': PUBLISHES,
      build: { does: 'publish', when: '--auto-submit' },
      '*:delete': TEARS_DOWN,
    },
  },
};
