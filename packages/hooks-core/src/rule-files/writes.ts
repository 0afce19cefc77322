import type { Action } from '../call/call.ts';
import type { Effect } from '../effects/effect.ts';
import { knownPart } from '../effects/value.ts';
import { isRuleFile } from './locations.ts';

const PATCH_HEADER = /^(?:\*\*\* (?:Add|Update) File: |\+\+\+ )/m;

/** The lines that a patch, in a tool's input or in a command, adds to files of this name. */
function addedBy(action: Action, path: string): string {
  const patch = action.kind === 'patch' ? action.text : action.kind === 'shell' ? action.command : '';
  const name = path.slice(path.lastIndexOf('/') + 1);
  return patch
    .split(PATCH_HEADER)
    .slice(1)
    .map((section) => section.split('\n'))
    .filter(([header]) => header?.includes(name))
    .flatMap((lines) => lines.filter((line) => line.startsWith('+')).map((line) => `${line.slice(1)}\n`))
    .join('');
}

/** The rule and memory files that a call writes, each with as much of the new text as the call shows. */
export function ruleFileWrites(action: Action, effects: readonly Effect[]): Map<string, string> | undefined {
  let writes: Map<string, string> | undefined;
  for (const effect of effects) {
    if (effect.kind !== 'write' || effect.target.elsewhere) continue;
    const { path, through } = effect.target;
    if (!isRuleFile(path) && !(through && isRuleFile(through))) continue;
    writes ??= new Map();
    writes.set(path, (writes.get(path) ?? '') + (knownPart(effect.content) || addedBy(action, through ?? path)));
  }
  return writes;
}
