import type { Effect } from '../effects/effect.ts';
import type { World } from '../world/world.ts';
import type { Call } from './call.ts';

/** Everything that a call would do. It never throws: what cannot be analysed becomes an `unanalysed` effect. */
export function analyse(call: Call, _world: World): Effect[] {
  return [{ kind: 'unanalysed', why: `no analysis for ${call.action.kind} calls`, site: { place: 'local' } }];
}
