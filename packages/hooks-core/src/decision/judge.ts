import { analyse } from '../call/analyse.ts';
import type { Call } from '../call/call.ts';
import type { Effect } from '../effects/effect.ts';
import { assumedWorld, type Whereabouts } from '../world/assumed-world.ts';
import type { World } from '../world/world.ts';
import { decide } from './decide.ts';
import type { Policy } from './policy.ts';
import type { Verdict } from './verdict.ts';

export interface Circumstances {
  world: World;
  /** Without one, the built-in rules decide alone. */
  policy?: Policy;
}

export interface Judgement {
  effects: Effect[];
  verdict: Verdict;
}

/** The one way through for every call. It never throws. */
export function judge(call: Call, { world, policy = [] }: Circumstances): Judgement {
  const effects = analyse(call, world);
  return { effects, verdict: decide(effects, { call, world, policy }) };
}

/** The verdict for a shell command. Without a `world`, `cwd` is the project and may hold unsaved work. */
export function checkShell(command: string, options: Whereabouts & Partial<Circumstances>): Verdict {
  const call: Call = { agent: '', session: '', cwd: options.cwd, tool: 'shell', action: { kind: 'shell', command } };
  return judge(call, { ...options, world: options.world ?? assumedWorld(options) }).verdict;
}
