import { analyse } from '../call/analyse.ts';
import type { Call } from '../call/call.ts';
import { assumedWorld, type Whereabouts } from '../world/assumed-world.ts';
import { type Circumstances, decide, type Judgement } from './decide.ts';
import type { Verdict } from './verdict.ts';

/** The one way through for every call. It never throws. */
export const judge = (call: Call, circumstances: Circumstances): Judgement =>
  decide(call, analyse(call, circumstances.world), circumstances);

/** The verdict for a shell command. Without a `world`, `cwd` is the project and may hold unsaved work. */
export function checkShell(command: string, options: Whereabouts & Partial<Circumstances>): Verdict {
  const call: Call = { agent: '', session: '', cwd: options.cwd, tool: 'shell', action: { kind: 'shell', command } };
  return judge(call, { ...options, world: options.world ?? assumedWorld(options) }).verdict;
}
