export type { Skill } from '../wire/skills.ts';
export { Allowance, digestOf, isLeftOut, MAX_BYTES, readSkillFolder, type SkillFile, textOf } from './files.ts';
export { findSkill } from './find-skill.ts';
export { assess, fenceOf, inspect, manifestOf } from './inspect.ts';
export { SkillLibrary } from './library.ts';
export { installFolder, manifestIn, movedBy, placeOf, skillsBelow } from './places.ts';
export { isThere } from './records.ts';
