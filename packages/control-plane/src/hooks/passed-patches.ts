import type { Call } from '@checkrein/hooks-core';
import { RecentMap } from '@checkrein/sdk/world';

const MAX_COMMANDS = 32;

const keyOf = ({ session }: Call, callId: string) => `${session}\n${callId}`;

/**
 * Codex shows a patch that is typed as a shell command twice: as that command, and then as a patch within it.
 * The second time needs no decision if the first was about the very same text.
 */
export class PassedPatches {
  private readonly commands = new RecentMap<string, string>(MAX_COMMANDS);

  remember(call: Call, callId: string | undefined): void {
    if (callId && call.action.kind === 'shell' && call.action.command.includes('*** Begin Patch')) {
      this.commands.set(keyOf(call, callId), call.action.command);
    }
  }

  covers(call: Call, parentCallId: string | undefined): boolean {
    if (!parentCallId || call.action.kind !== 'patch') return false;
    return this.commands.get(keyOf(call, parentCallId))?.includes(call.action.text.trim()) ?? false;
  }
}
