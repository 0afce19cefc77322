import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { SandboxManager } from '@anthropic-ai/sandbox-runtime';
import { stateLayout } from '@checkrein/sdk/local';
import { optionalDependencies } from '../../../package.json';
import type { Context } from '../../context.ts';

const NAME = '@anthropic-ai/sandbox-runtime';
const SYSTEM_PACKAGES = 'sudo apt-get install bubblewrap socat ripgrep';

export type Sandbox = typeof SandboxManager;

/** Where the refusal tells the user to install the library. A pinned runtime has no packages of its own. */
export const libraryFolder = (home: string): string => join(stateLayout(home).folder, 'sandbox');

const unavailable = (why: string) => new Error(`Nothing ran, as the sandbox is unavailable: ${why}`);

function load({ runtime, home }: Context): Sandbox {
  const global = join(dirname(process.execPath), '../lib/node_modules/checkrein');
  for (const folder of [runtime, libraryFolder(home), global]) {
    try {
      return createRequire(join(folder, 'main.js'))(NAME).SandboxManager;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ERR_REQUIRE_ESM') throw unavailable('it needs Node 20.19, 22.12 or later.');
      if (code !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  throw unavailable(
    `its library is missing. Run: npm install --prefix ~/.checkrein/sandbox ${NAME}@${optionalDependencies[NAME]}`,
  );
}

/** @throws with what to install, unless the sandbox can work here. */
export function availableSandbox(context: Context): Sandbox {
  const sandbox = load(context);
  if (process.platform === 'win32' || !sandbox.isSupportedPlatform())
    throw unavailable('it needs Linux, macOS or WSL 2.');
  const { errors } = sandbox.checkDependencies();
  if (errors.length === 0) return sandbox;
  const remedy =
    process.platform === 'linux' ? `On Debian or Ubuntu, run: ${SYSTEM_PACKAGES}` : 'Run: brew install ripgrep';
  throw unavailable(`${errors.join('; ')}. ${remedy}`);
}
