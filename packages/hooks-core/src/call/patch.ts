import { hasUnknown, type Value } from '../effects/value.ts';
import type { Invocation } from '../programs/program.ts';
import { gitChanges, unquoted } from './git-diff.ts';

type Files = Pick<Invocation, 'write' | 'delete' | 'emit'>;

const ENVELOPE_HEADER = /^[ \t]*\*\*\* (Add File|Update File|Delete File|Move to): *(.+)$/gm;
const DIFF_HEADER = /^--- (.+)\r?\n\+\+\+ (.+)\r?\n@@/gm;
const NO_FILE = '/dev/null';

/**
 * The files that a unified diff or a `*** Begin Patch` text changes. `strip` counts the leading folders to drop
 * from a diff's names; without it, git's `a/` and `b/` are dropped.
 */
export function applyPatch(files: Files, patch: Value, strip?: number): void {
  // Either kind may quote the other's opening line, so that line alone does not tell them apart.
  const inEnvelope = patch.includes('*** Begin Patch') ? applyEnvelope(files, patch) : 0;
  const changed = patch.trimStart().startsWith('*** Begin Patch')
    ? inEnvelope
    : inEnvelope + applyDiff(files, patch, strip);
  if (changed === 0 && patch.trim() !== '' && !hasUnknown(patch)) {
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
  const stripped = (name: Value) =>
    strip === undefined ? name.replace(/^[ab]\//, '') : name.split('/').slice(strip).join('/');
  const pathIn = (header: Value) => {
    // A tab follows a name that ends in a space.
    const name = unquoted(header.includes('\t') ? header.slice(0, header.indexOf('\t')) : header.trim());
    return name === NO_FILE ? name : stripped(name);
  };
  const seen = new Set<string>();
  const isNew = (from: Value, to: Value) => seen.size < seen.add(`${from}\0${to}`).size;
  const change = (from: Value, to: Value) => {
    if (!isNew(from, to)) return;
    if (to === NO_FILE) files.delete(from);
    else files.write(to, { mode: from === NO_FILE ? 'replace' : 'edit' });
    // `patch` changes whichever of the two names exists.
    if (from !== to && from !== NO_FILE && to !== NO_FILE) files.write(from, { mode: 'edit' });
  };
  for (const { how, from, to } of gitChanges(patch)) {
    if (how !== 'rename' && how !== 'copy') {
      change(how === 'new' ? NO_FILE : stripped(from), how === 'deleted' ? NO_FILE : stripped(to));
    } else if (isNew(from, to)) {
      if (how === 'rename') files.delete(from, { movedTo: to });
      files.write(to);
    }
  }
  for (const [, before = '', after = ''] of patch.matchAll(DIFF_HEADER)) change(pathIn(before), pathIn(after));
  return seen.size;
}
