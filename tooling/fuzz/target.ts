import { type Action, assumedWorld, type Judgement, judge } from '@checkrein/hooks-core';

export const PLACE = { cwd: '/home/dev/project', home: '/home/dev' };
const world = assumedWorld(PLACE);

/**
 * Judges without running anything.
 * @throws if analysis or a rule failed, which the engine itself turns into an ask.
 */
export function judged(action: Action): Judgement {
  const judgement = judge({ agent: '', session: '', cwd: PLACE.cwd, tool: action.kind, action }, { world });
  const fault =
    judgement.effects.find((effect) => effect.kind === 'unanalysed' && effect.why.startsWith('analysis failed')) ??
    judgement.verdict.findings.find(({ failed }) => failed);
  if (fault) throw new Error(JSON.stringify(fault));
  return judgement;
}
