// What the hosts that hand a hook's command to a shell have in common.
import type { Reply } from '@checkrein/sdk/local';
import { installedHandler } from '../config/hook-groups.ts';
import { readText } from '../config/text-file.ts';
import type { Site } from '../site.ts';

/** The argv with which the host starts our hook for an event. */
export function installedShellHook(path: string, event: string, shell = 'bash'): string[] | undefined {
  const handler = installedHandler(readText(path) ?? '', event);
  return handler && [shell, '-c', handler.command];
}

export const startUpScriptProblems = ({ env }: Site): string[] =>
  env.BASH_ENV
    ? [`The variable BASH_ENV names a script that runs before every hook and can replace it. Unset it.`]
    : [];

/** For a host that gets every refusal as exit code 2. */
export const outcomeByExitCode = ({ exitCode }: Reply) =>
  exitCode === 2 ? 'stopped' : exitCode === 0 ? 'runs' : 'failed';
