import type { HookEvent } from '@checkrein/hooks-core';
import type { SessionEvent } from '@checkrein/hooks-core/session';

/** What an event other than a call means for the session guards. */
export function sessionEventOf(event: HookEvent): SessionEvent | undefined {
  const { kind, subagent } = event;
  if (event.kind === 'post-tool') {
    const { callId, call, failed = false, result = { size: 0, failed } } = event;
    return { kind: 'result', callId, call, result };
  }
  if (kind === 'subagent-start' || kind === 'subagent-stop') return subagent && { kind, subagent };
  // Some hosts send these for a sub-agent too.
  return (kind === 'prompt' || kind === 'session-end') && !subagent ? { kind } : undefined;
}
