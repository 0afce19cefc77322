// Halts, pauses and presets, as changes to the state.
import { type ControlState, isInScope, redact, type Scope } from '@checkrein/hooks-core';
import type { ControlsInForce, HaltRequest, PauseRequest, PresetRequest } from '@checkrein/sdk/wire';
import { after, SECOND_MS } from '../storage/times.ts';

type Update = (state: ControlState) => Partial<ControlState>;

/** Sessions come and go, so the oldest of their presets make room. */
const MAX_PRESETS = 1000;

const without = <Item extends Scope & { team?: boolean }>(items: Item[], { agent, session }: Scope) =>
  items.filter((item) => item.team || item.agent !== agent || item.session !== session);

const lasting = ({ pauses }: ControlState, now: Date) => pauses.filter(({ until }) => until > now.toISOString());

export const halting =
  ({ reason, ...halt }: HaltRequest, now: Date): Update =>
  ({ halts }) => ({
    halts: [...without(halts, halt), { ...halt, reason: reason && redact(reason), at: now.toISOString() }],
  });

export const resuming =
  (scope: Scope): Update =>
  ({ halts, pauses }) => {
    const stays = ({ agent = '', session = '' }: Scope) => !isInScope(scope, { agent, session });
    return { halts: halts.filter((halt) => halt.team || stays(halt)), pauses: pauses.filter(stays) };
  };

export const pausing =
  ({ seconds, ...scope }: PauseRequest, now: Date): Update =>
  (state) => ({
    pauses: [...without(lasting(state, now), scope), { ...scope, until: after(now, seconds * SECOND_MS) }],
  });

export const presetting =
  ({ preset, ...scope }: PresetRequest): Update =>
  (state) => {
    const presets = [...without(state.presets, scope), ...(preset ? [{ ...scope, preset }] : [])];
    const oldest = presets.length > MAX_PRESETS && presets.find(({ session }) => session);
    return { presets: presets.filter((item) => item !== oldest) };
  };

export const inForce = (state: ControlState, now: Date): ControlsInForce => ({
  halts: state.halts,
  pauses: lasting(state, now),
  presets: state.presets,
});
