import type { Paired } from '@checkrein/sdk/wire';
import { verifiedBundle } from './bundle.ts';
import type { Link } from './link-file.ts';

/** What only a running daemon knows. */
export interface Contact {
  /** Why the team cannot be reached, or entries cannot be shipped. */
  problem?: string;
  lastContactAt?: string;
  unshipped?: number;
}

export interface LinkStatus extends Pick<Paired, 'device' | 'workspace' | 'key'>, Contact {
  /** `idle` while no daemon runs. */
  state: 'connected' | 'away' | 'revoked' | 'idle';
  url: string;
  excluded: string[];
  policyHash?: string;
}

export function statusOf(link: Link, contact?: Contact): LinkStatus {
  const { url, device, workspace, key, excluded } = link;
  const running = contact?.problem ? 'away' : 'connected';
  const state = link.revoked ? 'revoked' : contact ? running : 'idle';
  return {
    state,
    url,
    workspace,
    device,
    key,
    excluded,
    policyHash: verifiedBundle(link.bundle, key)?.hash,
    ...contact,
  };
}
