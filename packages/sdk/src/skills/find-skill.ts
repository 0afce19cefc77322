import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { isAbove } from '@checkrein/hooks-core/skills';
import { stateLayout } from '../local/index.ts';
import type { Skill } from '../wire/skills.ts';
import { describeMachine } from '../world/index.ts';
import { SkillLibrary } from './library.ts';
import { manifestIn, movedBy, placeOf } from './places.ts';

/** The skill of a name, or in a folder, as it is now. Of several, the least trusted. Nothing is written. */
export async function findSkill(given: string, cwd: string, home = homedir()): Promise<Skill> {
  const machine = describeMachine(stateLayout(home), process.env);
  const library = new SkillLibrary(machine);
  const where = { home: machine.home, folders: [cwd], moved: movedBy(process.env) };
  const folder = placeOf(resolve(cwd, given));
  const folders = given.includes('/')
    ? [folder].filter(manifestIn)
    : library.loaded({ names: [given], manifests: [] }, where);
  const skills = await Promise.all(folders.map((one) => library.inspect(one)));
  if (skills.length === 0) throw new Error(`There is no skill ${JSON.stringify(given)}.`);
  return skills.reduce((least, skill) => (isAbove(least.level, skill.level) ? skill : least));
}
