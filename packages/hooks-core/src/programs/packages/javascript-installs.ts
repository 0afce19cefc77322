import type { Install } from '../../effects/install.ts';
import { Unknown, type Value } from '../../effects/value.ts';
import type { Command, Invocation } from '../program.ts';
import { inFolder, type Subcommands, valued } from '../verbs.ts';
import { installer, noteInstall } from './installs.ts';

const SCOPE_OPTION = /^--(?:config\.)?(?:@[^:]+:|(?<=config\.))registry(?:=|$)/;

const OPTIONS = valued(`omit include only install-strategy save-prefix before cpu os libc location scope script-shell
  globalconfig fetch-retries fetch-timeout fetch-retry-mintimeout fetch-retry-maxtimeout maxsockets audit-level proxy
  https-proxy noproxy cafile node-options min-release-age store-dir virtual-store-dir modules-dir lockfile-dir global-dir
  node-linker package-import-method network-concurrency child-concurrency allow-build save-catalog-name filter-prod
  modules-folder cache-folder global-folder network-timeout mutex mode use-yarnrc backend cache-dir linker
  concurrent-scripts minimum-release-age`);

function note(run: Invocation, wish: Partial<Install>): void {
  const scoped = run.args.flatMap((arg, at) =>
    SCOPE_OPTION.test(arg) ? (arg.split('=')[1] ?? run.args[at + 1] ?? []) : [],
  );
  const sources = [...run.values('--registry'), ...scoped];
  const configs = ['--userconfig', '--globalconfig', '--use-yarnrc', '--config'].flatMap((option) =>
    run.values(option),
  );
  const isGlobal = run.has('-g', '--global', '--location') || run.subcommands[0] === 'global';
  noteInstall(inFolder(run, '--cwd'), { ecosystem: 'npm', sources, configs, isGlobal, ...wish });
}

/** Notes the packages that `npx` or one of its kin would download to run `operands`. */
export function noteLaunch(run: Invocation): void {
  if (run.has('--no', '--no-install') || (run.subcommands.at(-1) === 'exec' && run.program !== 'npm')) return;
  const named = run.values('--package');
  const specs = named.length > 0 || run.has('--call', '--shell-mode') ? named : run.operands.slice(0, 1);
  // `dlx` downloads even what is installed.
  note(run, { specs, program: named.length > 0 || run.subcommands.at(-1) === 'dlx' ? undefined : specs[0] });
}

const adds = installer(OPTIONS, (run) => {
  // For pnpm, `--workspace` admits only the workspace's own packages.
  if (run.program === 'pnpm' && run.has('--workspace')) return;
  const isFrozen = run.has('--frozen-lockfile', '--immutable', '-g', '--global');
  note(run, { specs: run.operands, ofProject: run.operands.length === 0 && !isFrozen });
});

/** `create vite` runs `create-vite`, `create @acme` runs `@acme/create`, and `create @acme/app` runs `@acme/create-app`. */
const starterOf = (spec: Value) =>
  /^@[^/]*$/.test(spec) ? spec.replace(/^@[^@]*/, '$&/create') : spec.replace(/^(@[^/]+\/)?(?:create-)?/, '$1create-');

const creates: Command = {
  optionsFirst: true,
  model(run) {
    const isTemplate = run.subcommands[0] === 'create' || run.program === 'npm';
    if (isTemplate) note(run, { specs: run.operands.slice(0, 1).map(starterOf) });
    run.print(Unknown.output);
  },
};

/** Yarn installs when it is given no command. */
export function noteBareYarn(run: Invocation): void {
  if (run.operands.length === 0 && !run.has('-v', '--version', '-h')) adds.model?.(run);
}

export const INSTALL_VERBS: Subcommands = { 'install|i|add': adds, 'init|create': creates };
export const NPM_INSTALL_VERBS: Subcommands = {
  'in|ins|inst|insta|instal|isnt|isnta|isntal|isntall|install-test|it': adds,
  innit: creates,
};
export const BUN_INSTALL_VERBS: Subcommands = { a: adds };
export const YARN_INSTALL_VERBS: Subcommands = { global: { subcommands: { add: adds } } };
