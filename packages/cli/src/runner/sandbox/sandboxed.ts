import { existsSync, mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type Confinement, confine } from '@checkrein/hooks-core/sandbox';
import { commandOfArgv } from '@checkrein/sdk/acts';
import { removeTree } from '@checkrein/sdk/isolation';
import type { StateLayout } from '@checkrein/sdk/local';
import { commonFolderOf, gitInBackground, realWorld, workTreeAt } from '@checkrein/sdk/world';
import type { Context } from '../../context.ts';
import { projectOf, workplaceOf } from '../../policy/workplace.ts';
import { writePolicyNotes } from '../../report/policy-notes.ts';
import { GUARD_FAILED, type Launch, type Place, runChild, SIGNAL_BASE } from '../child.ts';
import { sayTo } from '../say.ts';
import { openHookBridge } from './hook-bridge.ts';
import { availableSandbox, type Sandbox } from './library.ts';
import { entriesOf, IS_LINUX, settingsFor } from './settings.ts';

const MAX_NAMED_HOSTS = 10;
/** Bubblewrap gives up if a path that it is to hide has vanished since the search. */
const MAX_STARTS = 3;

const NOT_STARTED =
  'Nothing ran, as the sandbox did not start. Bubblewrap needs user namespaces, which a container or AppArmor can forbid.';

async function confinementFor(context: Context, program: string, { env, copy }: Place): Promise<Confinement> {
  const { machine, policies } = workplaceOf(context);
  const root = projectOf(context, '--sandbox');
  const loaded = await policies.load(root);
  writePolicyNotes(context, loaded);
  const urls = ['config', '--local', '--get-regexp', String.raw`^remote\..*\.url$`];
  const listed = await gitInBackground(machine.env, root, urls).catch(() => undefined);
  const remotes = listed?.output.match(/(?<= ).+/g) ?? [];
  const project = copy ?? root;
  const tree = workTreeAt(project);
  const world = { ...realWorld(machine, root), projectRoots: copy ? [copy, root] : [root] };
  return confine(loaded.policy, {
    world,
    project,
    gitFolder: tree && commonFolderOf(tree),
    program,
    env,
    remotes,
    entries: entriesOf,
  });
}

/** What runs inside: it links the hidden state folder up again, leaves a sign of life, and becomes the program. */
function innerCommand(argv: string[], layout: StateLayout, scratch: string, { domains }: Confinement): string {
  const temp = join(scratch, 'tmp');
  const links = [
    [join(scratch, 'hooks.sock'), layout.socket],
    ...(existsSync(layout.runtime) ? [[realpathSync(layout.runtime), layout.runtime]] : []),
  ];
  // The library sends no private address through its proxy, so none that the policy allows could be reached.
  const direct = ['localhost', '127.0.0.1', '::1']
    .filter((name) => !domains.some((host) => host.includes(name)))
    .join();
  const variables = [`TMPDIR=${temp}`, `CLAUDE_CODE_TMPDIR=${temp}`, `NO_PROXY=${direct}`, `no_proxy=${direct}`];
  const cache = existsSync(join(layout.home, '.npm')) ? [] : [`npm_config_cache=${temp}/npm`];
  return [
    ...(IS_LINUX ? links.map((link) => ['ln', '-s', ...link]) : []),
    ['export', ...variables, ...cache],
    ['touch', join(scratch, 'started')],
    ['exec', '--', ...argv],
  ]
    .map(commandOfArgv)
    .join(' && ');
}

/**
 * The library mounts stand-ins for files such as `.bashrc` in the working folder, on which `git add -A` then fails.
 * The confinement guards the project's own settings, so the library is shown an empty folder.
 */
async function wrapIn(folder: string, sandbox: Sandbox, command: string): Promise<string[]> {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return (await sandbox.wrapWithSandboxArgv(command)).argv;
  } finally {
    process.chdir(before);
  }
}

/** @throws with what to install, unless the sandbox can work here. */
export function sandboxed(context: Context): Launch {
  projectOf(context, '--sandbox');
  const sandbox = availableSandbox(context);
  const { layout } = workplaceOf(context);
  const attempt: Launch = async (argv, place) => {
    const confinement = await confinementFor(context, argv[0] ?? '', place);
    // A socket's path must be short, which the user's own temp folder need not be.
    const scratch = realpathSync(mkdtempSync('/tmp/checkrein-'));
    const refused = new Set<string>();
    let closeBridge = () => {};
    try {
      mkdirSync(join(scratch, 'tmp'));
      await sandbox.initialize(settingsFor(confinement, layout, scratch), async ({ host }) => {
        if (refused.size < MAX_NAMED_HOSTS) refused.add(host);
        return false;
      });
      if (IS_LINUX) closeBridge = await openHookBridge(context, join(scratch, 'hooks.sock'));
      const ending = await runChild(
        await wrapIn(scratch, sandbox, innerCommand(argv, layout, scratch, confinement)),
        place,
      );
      if (refused.size > 0) {
        sayTo(context)(`The sandbox refused ${[...refused].join(', ')}. To allow a host, add it to sandbox.domains.`);
      }
      // A signal during the start is the user's wish to stop, and no reason to try again.
      return existsSync(join(scratch, 'started')) || ending.code > SIGNAL_BASE
        ? ending
        : { code: GUARD_FAILED, summary: NOT_STARTED, started: false };
    } finally {
      closeBridge();
      await sandbox.reset();
      removeTree(scratch);
    }
  };
  return async (argv, place) => {
    for (let tries = 1; ; tries++) {
      const ending = await attempt(argv, place);
      if (ending.summary !== NOT_STARTED || tries === MAX_STARTS) return ending;
    }
  };
}
