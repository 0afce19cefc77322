import { approverSettings } from '../permissions/approvers.ts';
import type { Asking, Policy } from './policy.ts';

export const MAX_HOLD_SECONDS = 300;
const DEFAULTS = { holdSeconds: 60, expiryHours: 12 };

/** What a host can do with an ask. */
export interface HostAsking {
  /** It puts an ask to the person, and never runs the call or hangs for want of one. */
  prompts: boolean;
  /** The longest that it lets a hook hold a call. */
  maxHoldSeconds: number;
}

/** Any layer can choose the inbox. The last one sets the hold, and one that is not trusted can only shorten expiry. */
export function askingUnder(policy: Policy, host: HostAsking): Asking {
  // A host's prompt is answered by whoever sits at it.
  const asking: Asking = { via: host.prompts && approverSettings(policy).length === 0 ? 'host' : 'inbox', ...DEFAULTS };
  for (const { approvals: { via, holdSeconds, expiryHours } = {}, trusted } of policy) {
    if (via === 'inbox') asking.via = via;
    asking.holdSeconds = holdSeconds ?? asking.holdSeconds;
    if (expiryHours !== undefined && (trusted || expiryHours < asking.expiryHours)) asking.expiryHours = expiryHours;
  }
  return { ...asking, holdSeconds: Math.min(asking.holdSeconds, host.maxHoldSeconds) };
}
