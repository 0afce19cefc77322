import { hasUnknown, type Value } from '../effects/value.ts';
import type { Invocation } from '../programs/program.ts';

type Files = Pick<Invocation, 'write' | 'delete' | 'emit'>;

const ENVELOPE_HEADER = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to): *(.+)$/gm;
const DIFF_HEADER = /^--- (.+)\r?\n\+\+\+ (.+)\r?\n@@/gm;
const RENAME_HEADER = /^rename from (.+)\r?\nrename to (.+)$/gm;
const NO_FILE = '/dev/null';

/**
 * The files that a unified diff or a `*** Begin Patch` text changes. `strip` counts the leading folders to drop
 * from a diff's names; without it, git's `a/` and `b/` are dropped.
 */
export function applyPatch(files: Files, patch: Value, strip?: number): void {
  const changed = patch.includes('*** Begin Patch') ? applyEnvelope(files, patch) : applyDiff(files, patch, strip);
  if (changed === 0 && patch.trim() !== '' && !hasUnknown(patch) && !patch.includes('diff --git ')) {
    files.emit({ kind: 'unanalysed', why: 'the patch names no file' });
  }
}

function applyEnvelope(files: Files, patch: Value): number {
  const headers = [...patch.matchAll(ENVELOPE_HEADER)];
  headers.forEach(([, verb, name = ''], n) => {
    const path = name.trim();
    const [, nextVerb, nextName = ''] = headers[n + 1] ?? [];
    if (verb === 'Delete File') files.delete(path);
    else if (verb !== 'Update File') files.write(path);
    else if (nextVerb === 'Move to') files.delete(path, { movedTo: nextName.trim() });
    else files.write(path, { mode: 'edit' });
  });
  return headers.length;
}

function applyDiff(files: Files, patch: Value, strip: number | undefined): number {
  const pathIn = (header: Value) => {
    const name = (header.split('\t')[0] ?? '').trim().replace(/^"(.*)"$/, '$1');
    if (name === NO_FILE) return name;
    return strip === undefined ? name.replace(/^[ab]\//, '') : name.split('/').slice(strip).join('/');
  };
  let changed = 0;
  for (const [, before = '', after = ''] of patch.matchAll(DIFF_HEADER)) {
    const [from, to] = [pathIn(before), pathIn(after)];
    if (to === NO_FILE) files.delete(from);
    else files.write(to, { mode: from === NO_FILE ? 'replace' : 'edit' });
    // `patch` changes whichever of the two names exists.
    if (from !== to && from !== NO_FILE && to !== NO_FILE) files.write(from, { mode: 'edit' });
    changed++;
  }
  for (const [, from = '', to = ''] of patch.matchAll(RENAME_HEADER)) {
    files.delete(from.trim(), { movedTo: to.trim() });
    files.write(to.trim());
    changed++;
  }
  return changed;
}
