import { isLiteral, Unknown, type Value } from '../../effects/value.ts';
import { parentFolder } from '../../paths/posix-path.ts';
import type { Catalog, Command, Invocation } from '../program.ts';
import { inFolder, runner } from '../verbs.ts';
import { readComposerScripts, readDenoTasks, readJustfile, readTaskfile, type Tasks } from './task-formats.ts';

function nearestFile(run: Invocation, names: readonly Value[]): Value | undefined {
  if (!run.cwd.startsWith('/') || !isLiteral(run.cwd)) return undefined;
  for (let folder = run.cwd; folder !== '/'; folder = parentFolder(folder)) {
    const name = names.find((candidate) => run.from(folder).peek(candidate) !== undefined);
    if (name) return run.from(folder).locate(name).path;
  }
  return undefined;
}

/** Follows the tasks that the operands name, in the nearest of the space-separated `files`. */
const runsTasks = (files: string, read: (text: Value) => Tasks): Command => ({
  model(invocation) {
    const run = inFolder(invocation, '--cwd');
    const named = run.value('--task-file');
    const file = nearestFile(run, named ? [named] : files.split(' '));
    run.print(Unknown.output);
    if (file === undefined) return;
    const text = run.peek(file) ?? '';
    run.spend(text.length >> 8);
    const tasks = read(text);
    const goals = run.operands.slice(0, run.separator).filter((word) => !word.includes('='));
    const wanted = new Set(goals.length > 0 ? goals : ['default']);
    for (const name of wanted) {
      const { needs = [], steps = [] } = tasks.get(name) ?? {};
      for (const need of needs) wanted.add(need);
      run.follow(`${file}#${name}`, () => {
        for (const step of steps) run.shell(step, { cwd: parentFolder(file) });
      });
    }
  },
});

export const DENO_TASK: Command = {
  options: '--task-file,-c,--config= --cwd=',
  ...runsTasks('deno.json deno.jsonc', readDenoTasks),
};

const composerScript = runsTasks('composer.json', readComposerScripts);

export const TASK_FILE_PROGRAMS: Catalog = {
  just: {
    options: '--task-file,-f,--justfile= --cwd,-d,--working-directory= --set== --shell= --dotenv-path,-E=',
    dryRun: '-n --dry-run -l --list -s --show --summary --dump --evaluate --variables --fmt --version',
    ...runsTasks('justfile Justfile .justfile', readJustfile),
  },
  'task|go-task': {
    options: '--task-file,-t,--taskfile= --cwd,-d,--dir= -o,--output= -C,--concurrency=',
    dryRun: '-n --dry -l --list -a --list-all --summary --status --version',
    ...runsTasks('Taskfile.yml taskfile.yml Taskfile.yaml taskfile.yaml Taskfile.dist.yml', readTaskfile),
  },
  composer: {
    options: '--cwd,-d,--working-dir=',
    ...composerScript,
    subcommands: { exec: runner(), 'run|run-script': composerScript, 'install|update|require|remove|show|why': {} },
  },
};
