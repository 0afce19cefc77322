import { lstatSync, readdirSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { relate, Wildcard } from '@checkrein/hooks-core';
import type { Budget } from './budget.ts';
import {
  bytesOf,
  type FileState,
  MISSING,
  type RawPath,
  type Scope,
  type State,
  type States,
  textOf,
} from './state.ts';

const QUIET = { throwIfNoEntry: false } as const;
const NOT_ON_DISK = /^\/(?:proc|sys|dev)$/;
export const isDenied = (error: unknown) =>
  /^E(?:ACCES|PERM)$/.test((error as NodeJS.ErrnoException | undefined)?.code ?? '');

export const fileState = ({ mode, size, mtimeMs }: Stats): FileState => ({
  kind: 'file',
  mode: mode & 0o7777,
  size,
  modifiedAt: mtimeMs,
});

/** What is at `path` itself, without its content. */
export function stateAt(path: RawPath): State {
  try {
    const stat = lstatSync(bytesOf(path), QUIET);
    if (!stat) return MISSING;
    if (stat.isFile()) return fileState(stat);
    if (stat.isDirectory()) return { kind: 'folder', mode: stat.mode & 0o7777 };
    return stat.isSymbolicLink()
      ? { kind: 'link', target: readlinkSync(bytesOf(path), 'latin1') }
      : { kind: 'special' };
  } catch (error) {
    return isDenied(error) ? { kind: 'hidden' } : MISSING;
  }
}

/** Whether no symlink lies on the way to `path`. Saved paths are real, so one that has appeared leads somewhere else. */
export function hasRealParent(path: RawPath): boolean {
  const parent = dirname(path);
  try {
    // A disk that ignores case answers in its own spelling.
    const real = realpathSync.native(bytesOf(parent), 'latin1');
    return real === parent || (process.platform === 'darwin' && real.toLowerCase() === parent.toLowerCase());
  } catch (error) {
    return isDenied(error);
  }
}

export function namesIn(folder: RawPath): RawPath[] | undefined {
  try {
    return readdirSync(bytesOf(folder), 'latin1');
  } catch {
    return undefined;
  }
}

/** What one scope holds. */
export interface Survey {
  states: States;
  skipped: RawPath[];
  bytes: number;
  /** The folders that links lead to, where a pattern may reach through them. */
  linked: RawPath[];
  /** A folder could not be listed. */
  hasGaps: boolean;
}

function folderBehind(link: RawPath): RawPath[] {
  try {
    return statSync(bytesOf(link)).isDirectory() ? [realpathSync.native(bytesOf(link), 'latin1')] : [];
  } catch {
    return [];
  }
}

const relationTo = (pattern: string, path: string, loose = false) =>
  loose ? relate(pattern.toLowerCase(), path.toLowerCase(), true) : relate(pattern, path);

/** Lists a scope, following no link and reading no file. @throws if it is past the budget. */
export async function survey(
  scope: Scope,
  budget: Budget,
  skips: (path: RawPath) => boolean | Promise<boolean>,
): Promise<Survey> {
  const { root, pattern, only } = scope;
  const found: Survey = { states: new Map(), skipped: [], linked: [], bytes: 0, hasGaps: false };
  const pending: [path: RawPath, isInside: boolean][] = [[root, pattern === undefined]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [path, isInside] = next;
    await budget.pace();
    const relation = isInside || pattern === undefined ? 'covers' : relationTo(pattern, textOf(path), scope.loose);
    if (relation === 'apart' || NOT_ON_DISK.test(path)) continue;
    const state = stateAt(path);
    if (state.kind === 'missing') continue;
    if (path === root && !hasRealParent(path)) return { ...found, hasGaps: true };
    // A trailing slash leads through a link that is matched, and `find -L` through every one.
    if (state.kind === 'link' && (!isInside || pattern?.includes(Wildcard.deep)))
      found.linked.push(...folderBehind(path));
    if (relation === 'below' && state.kind !== 'folder') continue;
    if (path !== root && (await skips(path))) {
      found.skipped.push(path);
      continue;
    }
    if (relation === 'covers') found.states.set(path, state);
    if (state.kind === 'file' && only !== 'modes') found.bytes += state.size;
    budget.check(found.states.size, found.bytes);
    found.hasGaps ||= state.kind === 'hidden';
    if (state.kind !== 'folder' || only === 'entry') continue;
    const names = namesIn(path);
    found.hasGaps ||= names === undefined;
    for (const name of names ?? []) pending.push([`${path === '/' ? '' : path}/${name}`, relation === 'covers']);
  }
  return found;
}
