import { join } from 'node:path';
import {
  HOST_RULE_FILES,
  NESTED_RULE_FILES,
  namePattern,
  TOP_RULE_FILES,
  USER_RULE_FILES,
} from '@checkrein/hooks-core';
import { list, statOf } from '../world/disk.ts';

/** The files at these locations below a folder, in their order. */
export function filesAt(folder: string, locations: readonly string[]): string[] {
  const listings = new Map<string, readonly string[]>();
  function entries(parent: string, part: string): string[] {
    if (!listings.has(parent)) listings.set(parent, list(parent) ?? spellingsOf(locations));
    const pattern = namePattern(part);
    return (listings.get(parent) ?? []).filter((name) => pattern.test(name)).map((name) => join(parent, name));
  }
  return locations
    .flatMap((location) =>
      location.split('/').reduce((parents, part) => parents.flatMap((parent) => entries(parent, part)), [folder]),
    )
    .filter((path) => statOf(path)?.isFile());
}

/** For a folder too large to list: the names as they are usually written. */
function spellingsOf(locations: readonly string[]): string[] {
  const names = locations.flatMap((location) => location.split('/')).filter((name) => !name.includes('*'));
  return [...new Set(names.flatMap((name) => [name.replace(/^\w+/, (stem) => stem.toUpperCase()), name]))];
}

/** Every file in a folder that some host reads as rules, whether or not another outranks it. */
export const ruleFilesIn = (folder: string): string[] =>
  filesAt(folder, [...TOP_RULE_FILES, ...NESTED_RULE_FILES, ...HOST_RULE_FILES]);

/** The user's own rule files, and what Claude Code remembers of the project. */
export function userRuleFiles(home: string, project?: string): string[] {
  const memory = project
    ? filesAt(join(home, '.claude/projects', project.replace(/[^a-z\d]/gi, '-')), ['memory/*.md'])
    : [];
  return [...filesAt(home, USER_RULE_FILES), ...memory];
}
