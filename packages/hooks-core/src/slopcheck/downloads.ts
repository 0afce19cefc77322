import type { Judgement } from '../decision/decide.ts';
import { ancestorsOf } from '../dependencies/registries/setup.ts';
import type { Effect, EffectOf } from '../effects/effect.ts';
import { isLiteral } from '../effects/value.ts';
import type { World } from '../world/world.ts';

/** Whether the install happens in a folder that can be looked at. */
export const isInSight = ({ site, cwd }: EffectOf<'install'>): boolean =>
  site.place === 'local' && cwd.startsWith('/') && isLiteral(cwd);

export function isDownload(effect: Effect, world: World): effect is EffectOf<'install'> {
  if (effect.kind !== 'install') return false;
  const { program, cwd } = effect;
  if (!program || !isLiteral(program) || !isInSight(effect)) return true;
  return !ancestorsOf(cwd).some((folder) => world.kind(`${folder}/node_modules/.bin/${program}`) === 'file');
}

/** The cheap test that spares every other call from loading Slopcheck. */
export const downloadsPackages = ({ effects, situation }: Judgement): boolean =>
  effects.some((effect) => isDownload(effect, situation.world));
