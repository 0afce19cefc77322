import type { LearnedRule } from '../permissions/learning.ts';
import type { Preset } from '../permissions/presets.ts';
import type { Grant } from './relief.ts';

/** What a person has set that bears on one call. The entrance picks it out for the call's agent, session and time. */
export interface Controls {
  /** Why the call's agent or session is halted. */
  halt?: string;
  haltedByTeam?: boolean;
  /** Asks are lifted for a while, high-risk ones aside. */
  paused?: boolean;
  preset?: Preset;
  /** The unattended job that the call belongs to. */
  job?: string;
  /** Standing grants. */
  grants?: readonly Grant[];
  learned?: readonly (LearnedRule & { hasShape(shape: string): boolean })[];
  /** The hosts that a person has approved in this session. */
  domains?: readonly string[];
  /** On a connected laptop: the preset, pauses and grants of its team. */
  team?: Controls;
}
