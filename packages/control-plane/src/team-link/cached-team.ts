import { type Call, type Controls, controlsFor, NO_CONTROLS, type PolicyLayer, teamLayer } from '@checkrein/hooks-core';
import { exactHash } from '@checkrein/sdk/acts';
import type { Machine } from '@checkrein/sdk/world';
import type { PolicyRow } from '../policy/policy-source.ts';
import { openBundle } from './bundle.ts';
import { RECONNECT, readLink } from './link-file.ts';
import { whyPrivate } from './private-matters.ts';

/** What the team's last bundle adds to a judgement, with or without the daemon. */
export interface CachedTeam {
  file: PolicyLayer;
  rows: PolicyRow[];
  /** Every surface shows these. */
  problems: string[];
  controlsFor(call: Call, project: string | undefined, now: number): Controls | undefined;
  whyPrivate(call: Call, project: string | undefined): string | undefined;
}

/** @throws if the cache is damaged, so that no call passes without the team's policy. */
export function cachedTeam({ stateFolder, home }: Machine): CachedTeam | undefined {
  const link = readLink(stateFolder);
  if (!link) return undefined;
  const { document = {}, rows, controls } = openBundle(link.bundle, link.key);
  // Halts are kept with the laptop's own, where a runner and the SDK's guard see them too.
  const state = { ...NO_CONTROLS, ...controls, halts: [] };
  const hasControls = Object.values(state).some((list) => list.length > 0);
  const revoked = `The team at ${link.url} has revoked this laptop. Its last policy holds, and its asks are denied. ${RECONNECT}`;
  return {
    file: teamLayer(document),
    rows,
    problems: link.revoked ? [revoked] : [],
    controlsFor: (call, project, now) =>
      hasControls ? controlsFor(state, call, { project, now, digest: exactHash, device: link.device.id }) : undefined,
    whyPrivate: (call, project) =>
      whyPrivate(link.excluded, home, { session: call.session, folders: [call.cwd, project], said: call }),
  };
}
