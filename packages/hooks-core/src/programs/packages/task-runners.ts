import { asPattern, type Value } from '../../effects/value.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import { assignments, PUBLISHES, performsIf, runOperands, valued } from '../verbs.ts';
import { nearestManifest } from './manifest.ts';
import { fitsPattern, followScript, selectPackages } from './package-scripts.ts';

function runMatchingScripts(run: Invocation, task: Value): void {
  const manifest = nearestManifest(run);
  const [pattern = '', ...args] = task.split(' ').filter((word) => word !== '--');
  for (const name of manifest?.scripts.keys() ?? []) {
    if (manifest && fitsPattern(name, pattern)) followScript(run, [manifest], name, args);
  }
}

const acrossWorkspace: Command = {
  model(run) {
    const filters = run.values('--filter');
    const packages = selectPackages(run, filters.length > 0 ? filters : ['*']);
    for (const task of run.operands.slice(0, run.separator)) followScript(run, packages, task, []);
  },
};

/** These programs expand quoted patterns themselves. */
const deletes: Command = {
  options: valued('impl tmp max-retries retry-delay cwd'),
  dryRun: '--dry-run -d',
  model(run) {
    for (const path of run.operands) if (!path.startsWith('!')) run.delete(asPattern(path), { recursive: true });
  },
};

const setsVariables: Command = {
  optionsFirst: true,
  model(run) {
    const start = run.operands.findIndex((word) => !/^\w+=/.test(word));
    if (start < 0) return;
    const launch = { variables: assignments(run.operands.slice(0, start)) };
    if (run.program === 'cross-env') runOperands(run, start, launch);
    else run.print(run.shell(run.operands.slice(start).join(' '), launch));
  },
};

export const TASK_RUNNERS: Catalog = {
  'rimraf|del|del-cli|premove': deletes,
  shx: { optionsFirst: true, model: (run) => run.print(run.exec(run.operands.map(asPattern))) },
  'cross-env|cross-env-shell': setsVariables,
  concurrently: {
    options: `-n,--names= -c,--prefix-colors= -p,--prefix= -s,--success= -m,--max-processes= ${valued('restart-tries restart-after')}`,
    model(run) {
      for (const command of run.operands) {
        const script = /^(?:npm|pnpm|yarn|bun):(.+)/.exec(command)?.[1];
        if (script) runMatchingScripts(run, script);
        else run.print(run.shell(command));
      }
    },
  },
  'npm-run-all|run-s|run-p': {
    model(run) {
      for (const task of run.operands) runMatchingScripts(run, task);
    },
  },
  'nodemon|onchange': {
    options: '-x,--exec=',
    model(run) {
      for (const code of run.values('--exec')) run.print(run.shell(code));
    },
  },
  turbo: {
    options: `-F,--filter= ${valued('concurrency cache-dir')}`,
    dryRun: '--dry --dry-run',
    ...acrossWorkspace,
    subcommands: { run: acrossWorkspace },
  },
  lerna: {
    options: '--filter,--scope= --registry=',
    subcommands: {
      publish: PUBLISHES,
      run: acrossWorkspace,
      exec: { model: (run) => run.print(run.shell(run.operands.join(' '))) },
    },
  },
  nx: {
    dryRun: '--dry-run -d',
    subcommands: {
      release: performsIf(
        'publish',
        (run) => !run.has('--skip-publish') && !/^(?:version|changelog|plan)/.test(run.operands[0] ?? ''),
      ),
    },
  },
};
