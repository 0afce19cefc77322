import type { ControlState } from '@checkrein/hooks-core';
import type { SignedBundle } from '@checkrein/sdk/wire';
import { isSignedBy } from '../ledger/writer-key.ts';
import type { PoliciesInForce } from '../policy/policy-source.ts';

/** All of a workspace that binds its laptops. */
export interface Bundle extends PoliciesInForce {
  workspace: string;
  /** Rises with each change. */
  version: number;
  /** Of the content alone. */
  hash: string;
  controls: Pick<ControlState, 'halts' | 'pauses' | 'presets' | 'grants' | 'domains'>;
}

export const verifiedBundle = ({ payload, signature }: SignedBundle, pinnedKey: string): Bundle | undefined =>
  isSignedBy(pinnedKey, payload, signature) ? JSON.parse(payload) : undefined;

/** @throws unless the pinned key signed it. */
export function openBundle(signed: SignedBundle, pinnedKey: string): Bundle {
  const bundle = verifiedBundle(signed, pinnedKey);
  if (bundle) return bundle;
  throw new Error("the team's policy is not signed by the key that was pinned when this laptop connected");
}
