import { Unknown } from '../../effects/value.ts';
import { commandInput, INTERACTIVE, orShell } from '../consoles.ts';
import type { Catalog, Command } from '../program.ts';
import { phrases, runAfterSeparator, runner, runOperands, valued } from '../verbs.ts';
import { PIPENV_INSTALL_VERBS, PROJECT_INSTALL_VERBS } from './python-installs.ts';

const runsCodeIn = (...options: string[]): Command => ({
  model(run) {
    for (const code of options.flatMap((option) => run.values(option))) run.print(run.shell(code));
    runAfterSeparator(run);
  },
});

const nixCommand: Command = {
  model(run) {
    const start = run.args.findIndex((arg) => arg === '-c' || arg === '--command');
    if (start >= 0) run.print(run.exec(run.args.slice(start + 1)));
    else commandInput(run);
  },
};

const RUN_VERBS = {
  run: runner(`-e,--environment= ${valued('node npm yarn pnpm manifest-path')}`),
  shell: INTERACTIVE,
};
const DOTENV_OPTIONS = '-e,--env= -f,--file,--env-file= -v= -p=';

/** Programs that prepare variables or a toolchain, and then run a command. */
export const ENVIRONMENT_PROGRAMS: Catalog = {
  'dotenv|dotenvx|env-cmd': {
    ...runner(DOTENV_OPTIONS),
    subcommands: { run: runner(), 'get|list': { model: (run) => run.print(Unknown.secret) }, 'set|unset': {} },
  },
  direnv: { subcommands: { exec: runner('', 1) } },
  'mise|rtx': { subcommands: { 'exec|x': { options: '-c,--command=', ...runsCodeIn('--command') } } },
  'asdf|rbenv|pyenv|nodenv|goenv|jenv|fnm|pkgx': { subcommands: { exec: runner('--using=') } },
  nvm: {
    subcommands: {
      exec: {
        optionsFirst: true,
        model: (run) =>
          runOperands(run, /^(?:v?\d|lts|node$)/.test(run.operands[0] ?? '') && run.operands[1] !== '-e' ? 1 : 0),
      },
    },
  },
  'volta|devbox|pixi': { subcommands: RUN_VERBS },
  rye: { subcommands: { ...RUN_VERBS, ...PROJECT_INSTALL_VERBS } },
  pipenv: { subcommands: { ...RUN_VERBS, ...PIPENV_INSTALL_VERBS } },
  rustup: { subcommands: { run: runner('', 1) } },
  'conda|mamba|micromamba': { subcommands: { run: runner('-n,--name= -p,--prefix= --cwd=') } },
  'bundle|bundler': { subcommands: phrases({ 'exec|e': runner('--gemfile=') }) },
  'foreman|honcho|spring': { subcommands: { run: runner('-e,--env=') } },
  nix: {
    subcommands: {
      'develop|shell': nixCommand,
      run: {
        model: (run) =>
          run.print(run.exec(run.operands.map((word, at) => (at === 0 ? word.replace(/^.*#/, '') : word)))),
      },
    },
  },
  'nix-shell': {
    options: '--run= --command=',
    ...orShell(runsCodeIn('--run', '--command'), (run) => !run.has('--run')),
  },
};
