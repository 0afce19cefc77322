import { analyse } from '../call/analyse.ts';
import type { Call } from '../call/call.ts';
import type { Effect } from '../effects/effect.ts';
import { assessRisk, type Risk } from '../risk/risk.ts';
import { assumedWorld, type Whereabouts } from '../world/assumed-world.ts';
import type { World } from '../world/world.ts';
import { decide } from './decide.ts';
import type { Facts } from './facts.ts';
import type { Policy, Situation } from './policy.ts';
import type { Grant } from './relief.ts';
import type { Verdict } from './verdict.ts';

export interface Circumstances {
  world: World;
  /** Without one, the built-in rules decide alone. */
  policy?: Policy;
  facts?: Facts;
  /** The approvals and plan steps that were given for this call. */
  grants?: readonly Grant[];
}

export interface Judgement {
  effects: Effect[];
  verdict: Verdict;
  /** Worked out on first use. */
  risk(): Risk;
}

/** The one way through for every call. It never throws. */
export function judge(call: Call, { world, policy = [], facts = {}, grants = [] }: Circumstances): Judgement {
  const effects = analyse(call, world);
  let assessed: Risk | undefined;
  const risk = () => {
    assessed ??= assessRisk(call, effects, situation.raised);
    return assessed;
  };
  const situation: Situation = { call, world, policy, facts, effects, raised: new Set(), risk };
  return { effects, verdict: decide(situation, grants), risk };
}

/** The verdict for a shell command. Without a `world`, `cwd` is the project and may hold unsaved work. */
export function checkShell(command: string, options: Whereabouts & Partial<Circumstances>): Verdict {
  const call: Call = { agent: '', session: '', cwd: options.cwd, tool: 'shell', action: { kind: 'shell', command } };
  return judge(call, { ...options, world: options.world ?? assumedWorld(options) }).verdict;
}
