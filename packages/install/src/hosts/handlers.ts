import { MAX_HOLD_SECONDS } from '@checkrein/hooks-core';
import { HOOK_DEADLINE_SECONDS, type HookMode } from '@checkrein/sdk/local';

/** The host waits this much longer than the hook does, so that the hook's own answer arrives first. */
const TIMEOUT_MARGIN_SECONDS = 20;

/** The timeout for a host's config. */
export const timeoutSeconds = (mode: HookMode): number =>
  HOOK_DEADLINE_SECONDS[mode] + (mode === 'blocking' ? MAX_HOLD_SECONDS : 0) + TIMEOUT_MARGIN_SECONDS;

/** On these, exit code 2 makes the agent go on. Perl exits with it if the relay is gone, so the agent would never stop. */
export const endsATurn = (event: string): boolean => event === 'Stop' || event === 'SubagentStop';

/** One handler for each of a host's events. */
export const handlersByEvent = <Handler>(
  events: Record<string, HookMode>,
  handler: (mode: HookMode, event: string) => Handler,
): Record<string, Handler> =>
  Object.fromEntries(Object.entries(events).map(([event, mode]) => [event, handler(mode, event)]));
