import type { Call } from '../call/call.ts';
import type { Controls } from '../decision/controls.ts';
import { isOrDescendsFrom } from '../policy/workspace/call-traits.ts';
import type { LearnedRule } from './learning.ts';
import type { Preset } from './presets.ts';
import { asGrant, type Digest, type Reach } from './standing-grants.ts';

/** Whom a control is for. With neither field it is for everyone. An agent's sub-agents go with it. */
export interface Scope {
  agent?: string;
  session?: string;
}

/** What is learned from one agent in one project stays with the two. */
export interface Origin {
  agent: string;
  project?: string;
  /** On a team's server: the laptop that asked. It can name any agent and project, so nobody else gains by its word. */
  device?: string;
}

/** All that people have set or taught in one workspace. Times are ISO 8601. */
export interface ControlState {
  /** On a laptop, one with `team` came from the team's server, and ends only there. */
  halts: (Scope & { at: string; reason?: string; kill?: boolean; team?: boolean })[];
  pauses: (Scope & { until: string })[];
  presets: (Scope & { preset: Preset })[];
  grants: (Origin & { id: string; at: string; rules: string[]; reach: Reach; example: string })[];
  learned: (Origin & LearnedRule & { at: string; shape: string; example: string })[];
  domains: { session: string; device?: string; hosts: string[] }[];
  /** How often one thing was approved. `ask` is the ledger entry of the last time. */
  approvals: (Origin & { reach: Reach; count: number; ask: string; example: string })[];
}

export const NO_CONTROLS: ControlState = {
  halts: [],
  pauses: [],
  presets: [],
  grants: [],
  learned: [],
  domains: [],
  approvals: [],
};

type Caller = Pick<Call, 'agent' | 'session' | 'parent'>;

export const isInScope = ({ agent, session }: Scope, call: Caller): boolean =>
  (session === undefined || session === call.session) &&
  (agent === undefined || isOrDescendsFrom(call.agent, agent) || isOrDescendsFrom(call.parent ?? '', agent));

export const describeScope = ({ agent, session }: Scope): string =>
  [agent && `agent ${agent}`, session && `session ${session}`].filter(Boolean).join(' in ') || 'everything';

const narrowness = ({ agent, session }: Scope) => (session === undefined ? 0 : 1e6) + (agent?.length ?? 0);

interface Moment {
  project: string | undefined;
  now: number;
  digest: Digest;
  /** The laptop that applies its team's controls. */
  device?: string;
}

/** Picks out what bears on one call. The preset of the narrowest scope wins. */
export function controlsFor(state: ControlState, call: Call, { project, now, digest, device }: Moment): Controls {
  const applies = (scope: Scope) => isInScope(scope, call);
  const isOwn = (origin: Origin) =>
    origin.device === device && origin.project === project && isOrDescendsFrom(call.agent, origin.agent);
  const halt = state.halts.find(applies);
  return {
    halt: halt && (halt.reason ?? `${describeScope(halt)} is halted`),
    haltedByTeam: halt?.team,
    paused: state.pauses.some((pause) => applies(pause) && Date.parse(pause.until) > now),
    preset: state.presets.filter(applies).sort((a, b) => narrowness(b) - narrowness(a))[0]?.preset,
    job: call.job,
    grants: state.grants.filter(isOwn).map((grant) => asGrant(grant, digest)),
    learned: state.learned
      .filter(isOwn)
      .map((lesson) => ({ ...lesson, hasShape: (shape) => digest(shape) === lesson.shape })),
    domains: state.domains.find((approved) => approved.session === call.session && approved.device === device)?.hosts,
  };
}
