import { isRegistryVariable } from '../../dependencies/registries/variables.ts';
import type { Install } from '../../effects/install.ts';
import { Unknown } from '../../effects/value.ts';
import type { Command, Invocation } from '../program.ts';

type Wish = Pick<Install, 'ecosystem'> & Partial<Install>;

/** Says that a run would download packages. Which of them are worth a look-up is worked out later, if at all. */
export function noteInstall(run: Invocation, wish: Wish): void {
  const { specs = [], lists = [], ofProject = false } = wish;
  if (run.has('--offline', '--no-index') || (specs.length === 0 && lists.length === 0 && !ofProject)) return;
  const surroundings = { sources: [], configs: [], cwd: run.cwd, variables: run.variables(isRegistryVariable) };
  run.emit({ kind: 'install', ...surroundings, ...wish, specs, lists, ofProject });
}

/** A subcommand that installs, and runs nothing. */
export const installer = (options: string, note: (run: Invocation) => void): Command => ({
  options,
  optionsFirst: false,
  model(run) {
    note(run);
    run.print(Unknown.output);
  },
});
