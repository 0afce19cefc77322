/** An absolute path with one character for each byte, as a name need not be UTF-8. */
export type RawPath = string;

export const rawPath = (text: string): RawPath => Buffer.from(text).toString('latin1');
export const bytesOf = (path: RawPath): Buffer => Buffer.from(path, 'latin1');
export const textOf = (path: RawPath): string => bytesOf(path).toString();

export interface FileState {
  kind: 'file';
  mode: number;
  size: number;
  modifiedAt: number;
  /** The ids of its content's parts. Absent if the content was not read. */
  chunks?: string[];
  /** On a git index. Git rewrites that file often, so a hash of what is staged tells two apart. */
  index?: { root: string; staged: string; head: string };
}

/** What a path, a branch or a stash is at one moment. */
export type State =
  | FileState
  | { kind: 'folder'; mode: number }
  | { kind: 'link'; target: RawPath }
  /** A commit, or for `HEAD` the branch that it names. */
  | { kind: 'ref'; value: string; message?: RawPath }
  | { kind: 'missing' }
  /** A pipe, a socket or a device. */
  | { kind: 'special' }
  /** It lies in a folder that may not be entered. */
  | { kind: 'hidden' };

export const MISSING: State = { kind: 'missing' };

/** By path, or by the key of a ref. A path that is absent is missing. */
export type States = Map<RawPath, State>;

export function sameContent(a: FileState, b: FileState): boolean {
  if (a.index && b.index) return a.index.staged === b.index.staged;
  if (a.size === b.size && a.modifiedAt === b.modifiedAt && !(a.chunks && b.chunks)) return true;
  return a.chunks !== undefined && a.chunks.join() === b.chunks?.join();
}

export function sameState(a: State = MISSING, b: State = MISSING): boolean {
  if (a.kind === 'file' && b.kind === 'file') return (!!a.index || a.mode === b.mode) && sameContent(a, b);
  if (a.kind === 'folder' && b.kind === 'folder') return a.mode === b.mode;
  if (a.kind === 'link' && b.kind === 'link') return a.target === b.target;
  if (a.kind === 'ref' && b.kind === 'ref') return a.value === b.value;
  return a.kind === b.kind;
}

export const differences = (before: States, after: States): RawPath[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter((path) => !sameState(before.get(path), after.get(path)));

/** A part of the disk that a snapshot watches. */
export interface Scope {
  root: RawPath;
  /** Only what this matches below the root. */
  pattern?: string;
  /** The pattern also takes dotfiles and other letter case. */
  loose?: boolean;
  only?: 'modes' | 'entry';
  /** The call deletes all of it, perhaps in the background. */
  doomed?: boolean;
}

/** A git repository's part in a snapshot. */
export interface GitScope {
  root: string;
  index?: boolean;
  /** Full names, or `HEAD`. `refs/stash` stands for every stash. */
  refs: string[];
}

/** Where a snapshot looked, and what it found. */
export interface Manifest {
  scopes: Scope[];
  repositories: GitScope[];
  /** Output that was left out. */
  skipped: RawPath[];
  states: [RawPath, State][];
}
