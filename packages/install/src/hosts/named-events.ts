import type { Reply } from '@checkrein/sdk/local';
import type { Host } from './host.ts';
import { outcomeByExitCode } from './shell-hooks.ts';

/** A shell call in the payload that most hosts have in common. */
export const shellPayloadOf =
  (hook_event_name: string, tool_name: string): Host['shellPayload'] =>
  ({ command, session, cwd }) => ({
    hook_event_name,
    session_id: session,
    cwd,
    tool_name,
    tool_input: { command },
    tool_use_id: session,
  });

export const systemMessage = (message: string): string => JSON.stringify({ systemMessage: message });

/** For a host whose reply holds a `permissionDecision`, in which an ask has exit code 0. */
export const permissionOutcome = (reply: Reply) =>
  reply.exitCode === 0 && /"permissionDecision":\s*"(?:ask|deny)"/.test(reply.stdout)
    ? 'stopped'
    : outcomeByExitCode(reply);
