import { isLoopback } from '../../effects/loopback.ts';
import { Unknown, type Value } from '../../effects/value.ts';
import { INTERACTIVE } from '../consoles.ts';
import { isGuardPackage } from '../guard/checkrein.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import {
  hasOperand,
  inFolder,
  PRINTS_SECRET,
  performsIf,
  phrases,
  printsSecretIf,
  type Subcommands,
  valued,
} from '../verbs.ts';
import {
  BUN_INSTALL_VERBS,
  INSTALL_VERBS,
  NPM_INSTALL_VERBS,
  noteBareYarn,
  noteLaunch,
  YARN_INSTALL_VERBS,
} from './javascript-installs.ts';
import { nearestManifest } from './manifest.ts';
import { followScript, selectPackages } from './package-scripts.ts';

/** Packages whose program has another name. */
const PROGRAM_OF = new Map(
  Object.entries({
    '@checkrein/cli': 'checkrein',
    '@checkrein/install': 'checkrein',
    '@anthropic-ai/claude-code': 'claude',
    '@google/gemini-cli': 'gemini',
    '@qwen-code/qwen-code': 'qwen',
    'opencode-ai': 'opencode',
    '@changesets/cli': 'changeset',
    '@railway/cli': 'railway',
    '@mikro-orm/cli': 'mikro-orm',
    '@devcontainers/cli': 'devcontainer',
    'aws-cdk': 'cdk',
    'cdktf-cli': 'cdktf',
    'firebase-tools': 'firebase',
    'netlify-cli': 'netlify',
    'eas-cli': 'eas',
    'dotenv-cli': 'dotenv',
    'fkill-cli': 'fkill',
    'npm-run-all2': 'npm-run-all',
  }),
);

const withoutVersion = (spec: Value) => spec.replace(/(?<=.)@[^/@]*$/, '');

function programOf(spec: Value): Value {
  const name = withoutVersion(spec.replace(/^npm:/, ''));
  return PROGRAM_OF.get(name) ?? name.replace(/^@[^/]+\//, '');
}

const EVERY_PACKAGE = ['*'];

function packagesOf(run: Invocation) {
  const selectors = run.values('--filter');
  return selectPackages(
    inFolder(run, '--cwd'),
    selectors.length === 0 && run.has('--workspaces') ? EVERY_PACKAGE : selectors,
  );
}

function runProgram(run: Invocation, [spec, ...args]: readonly Value[]): void {
  if (spec === undefined) return;
  const member = run.values('--filter').length > 0 ? packagesOf(run)[0] : undefined;
  run.print(run.exec([programOf(spec), ...args], { cwd: member?.folder ?? run.value('--cwd') }));
}

/** `fallsThrough` is for managers that run an installed program when no script has the name. */
function runScript(run: Invocation, [name, ...rest]: readonly Value[], fallsThrough: boolean): void {
  if (name === undefined) return;
  const args = rest[0] === '--' ? rest.slice(1) : rest;
  if (followScript(run, packagesOf(run), name, args)) return;
  if (fallsThrough) runProgram(run, [name, ...args]);
  else run.print(Unknown.output);
}

const scriptOrProgram: Command = { optionsFirst: true, model: (run) => runScript(run, run.operands, true) };

const execute: Command = {
  options: '-p,--package= -c,--call= -y,--yes --shell-mode',
  optionsFirst: true,
  model(run) {
    noteLaunch(run);
    const code = run.value('--call') ?? (run.has('--shell-mode') ? run.operands.join(' ') : undefined);
    if (code !== undefined) run.print(run.shell(code));
    else
      runProgram(
        run,
        run.operands.filter((word, at) => at !== 1 || word !== '--'),
      );
  },
};

const publishes = performsIf('publish', (run) => {
  const configured = run.variable('npm_config_registry') ?? run.variable('NPM_CONFIG_REGISTRY');
  return !isLoopback(run.value('--registry') ?? nearestManifest(inFolder(run, '--cwd'))?.registry ?? configured);
});

/** A subcommand of the manager itself, which must not be taken for a script or a program. */
const BUILT_IN = { model: (run: Invocation) => run.print(Unknown.output) };

const registryVerbs: Subcommands = phrases({
  'publish|pub|unpublish|deprecate': { ...publishes, optionsFirst: false, dryRun: '--dry-run' },
  'dist-tag|dist-tags|tag|owner|access add|rm|remove|set|grant|revoke|public': publishes,
  'token create': PRINTS_SECRET,
  'token revoke': { does: 'delete-hosted' },
  'config get': printsSecretIf((run) => hasOperand(run, /_auth|token|password/i)),
  'uninstall|remove|rm|un|r|unlink': {
    optionsFirst: false,
    ...performsIf(
      'guard-control',
      (run) => run.has('-g', '--global') && run.operands.map(withoutVersion).some(isGuardPackage),
    ),
  },
  ...INSTALL_VERBS,
  'link|patch|env|import|update|up|upgrade|pack|why|list|ls|info|store|cache|set|version': BUILT_IN,
});

const COMMON = valued('registry loglevel userconfig cache tag access otp reporter');
const NPM_OPTIONS = `--cwd,-C,--prefix= --filter,-w,--workspace= --workspaces,--ws ${COMMON}`;

const npm: Command = {
  options: NPM_OPTIONS,
  subcommands: {
    ...registryVerbs,
    ...NPM_INSTALL_VERBS,
    'run|run-script|rum|urn': { model: (run) => runScript(run, run.operands, false) },
    'start|stop|restart': { model: (run) => runScript(run, [...run.subcommands, ...run.operands], false) },
    'test|t|tst': { model: (run) => runScript(run, ['test', ...run.operands], false) },
    'exec|x': execute,
  },
};

const pnpm: Command = {
  ...scriptOrProgram,
  options: `--cwd,-C,--dir,--prefix= -F,--filter= --workspaces,-r,--recursive --workspace-concurrency= ${COMMON}`,
  subcommands: {
    ...registryVerbs,
    deploy: BUILT_IN,
    'recursive|multi|m': { model: (run) => run.print(run.exec(['pnpm', '-r', ...run.operands])) },
    'run|run-script': scriptOrProgram,
    'exec|dlx': { ...execute, options: '--package= -c,--shell-mode' },
  },
};

const yarn: Command = {
  optionsFirst: true,
  options: `--cwd= ${COMMON}`,
  model(run) {
    noteBareYarn(run);
    runScript(run, run.operands, true);
  },
  subcommands: {
    ...registryVerbs,
    ...YARN_INSTALL_VERBS,
    npm: { subcommands: registryVerbs },
    run: scriptOrProgram,
    'exec|dlx': execute,
    workspace: {
      model(run) {
        const [name = '', ...args] = run.operands;
        run.print(run.exec(['yarn', ...args], { cwd: selectPackages(run, [name])[0]?.folder ?? run.cwd }));
      },
    },
    workspaces: {
      subcommands: {
        'foreach|run': {
          options: valued('include exclude from jobs'),
          model(run) {
            const members = selectPackages(run, EVERY_PACKAGE).map(({ folder }) => folder);
            for (const cwd of members.length > 0 ? members : [run.cwd]) run.exec(['yarn', ...run.operands], { cwd });
          },
        },
      },
    },
  },
};

/** Bun runs a script, a file or inline code, and the last two as Node would. */
const bunRun: Command = {
  optionsFirst: true,
  model(run) {
    const code = run.value('--eval') ?? run.value('--print');
    const isFile = /\.[cm]?[jt]sx?$|^-$/.test(run.operands[0] ?? '-');
    if (code !== undefined) run.print(run.exec(['node', run.has('--print') ? '-p' : '-e', code]));
    else if (isFile) run.print(run.exec(['node', ...run.operands], { cwd: run.value('--cwd') }));
    else runScript(run, run.operands, true);
  },
};

const bun: Command = {
  ...bunRun,
  options: `--cwd= -F,--filter= --eval,-e= --print,-p= -r,--preload= --env-file= ${COMMON}`,
  subcommands: {
    ...registryVerbs,
    ...BUN_INSTALL_VERBS,
    'test|build|pm': BUILT_IN,
    run: bunRun,
    x: execute,
    repl: INTERACTIVE,
  },
};

export const JAVASCRIPT_MANAGERS: Catalog = {
  bun,
  npm,
  pnpm,
  'yarn|yarnpkg': yarn,
  'npx|pnpx|bunx': { ...execute, options: `${NPM_OPTIONS} ${execute.options}` },
  corepack: {
    optionsFirst: true,
    subcommands: {
      'npm*|pnpm*|yarn*|npx*': { model: (run) => runProgram(run, [...run.subcommands, ...run.operands]) },
    },
  },
};
