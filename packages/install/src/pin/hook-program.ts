import { type HookTarget, hookClientCommand, type StateLayout, targetWords } from '@checkrein/sdk/local';
import { relayCommand } from '../relay/relay.ts';

/** The interpreters that hooks start, by absolute path. Without Perl, the Node client is the hook. */
export interface HookProgram {
  node: string;
  perl: string | null;
}

/** The argv of the hook, up to the words of its target. */
export function hookProgramCommand(layout: StateLayout, { node, perl }: HookProgram): string[] {
  if (perl) return relayCommand(layout, perl);
  // A project can set a hook's environment, and Node would obey its NODE_OPTIONS.
  const emptyEnvironment = process.platform === 'win32' ? [] : ['/usr/bin/env', '-i'];
  return [...emptyEnvironment, ...hookClientCommand(layout, node)];
}

export const hookCommand = (layout: StateLayout, program: HookProgram, target: HookTarget): string[] => [
  ...hookProgramCommand(layout, program),
  ...targetWords(target),
];

/** Whether a config entry starts our hook. Any home counts, since settings are copied between machines. */
export const namesHookProgram = (entry: string): boolean =>
  /(?:\.|\/opt\/)checkrein[\\/]+(?:relay\.pl|hook\.sh|runtime[\\/]+hook-client\.js)/.test(entry);
