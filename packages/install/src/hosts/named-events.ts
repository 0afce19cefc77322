import type { Host } from './host.ts';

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
