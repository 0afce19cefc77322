/**
 * The read-only facts that analysis may ask for. Paths are absolute and use forward slashes.
 * `undefined` always means "not known", and the caller then assumes the riskier answer.
 */
export interface World {
  /** A real path, as are the three fields below. */
  readonly home: string;
  /** The project root, then its worktrees. Empty when the session started in home or above it. */
  readonly projectRoots: readonly string[];
  /** Temp folders beyond the standard ones, such as the user's `TMPDIR`. */
  readonly tempRoots: readonly string[];
  /** Checkrein's own state folder. */
  readonly stateFolder: string;
  /** Whether the disk ignores letter case, as it does by default on macOS. */
  readonly ignoresCase: boolean;
  /** Resolves symlinks in the part of `path` that exists, dangling ones included, and keeps the rest. */
  realPath(path: string): string;
  /** What is at `path`, following symlinks. */
  kind(path: string): 'file' | 'directory' | 'missing' | undefined;
  /** The names in a folder: empty if it is missing, not known if it is too large to list. */
  list(folder: string): readonly string[] | undefined;
  /** The text of a regular file. Not known for a missing, binary or oversized one. */
  readText(path: string): string | undefined;
  /** The text of a file that a byte order mark shows to be UTF-16. A shell would run other commands than this text holds. */
  readUtf16?(path: string): string | undefined;
  /** The git repository whose work tree holds `path` (which need not exist), if there is one. */
  repository(path: string): Repository | undefined;
}

/** A file that is data, not a script, and so may be saved as PowerShell's `>` saves it. */
export const documentAt = (world: World, path: string): string | undefined =>
  world.readText(path) ?? world.readUtf16?.(path);

export interface Repository {
  /** The top of the work tree. */
  readonly root: string;
  /** Whether git tracks `path` or any file below it. */
  tracks(path: string): boolean | undefined;
  /** What no commit holds, at or below `path`. */
  unsaved(path: string): Unsaved | undefined;
  /** Whether `name` resolves to a commit. */
  isRevision(name: string): boolean | undefined;
  /**
   * How many commits of `branch` (a branch name or `HEAD`) no other branch, tag or remote would hold
   * once it is deleted, or moved to the revision `movedTo`. Not known if either does not resolve.
   */
  commitsOnlyOn(branch: string, movedTo?: string): number | undefined;
  /** The value of `alias.<name>`. */
  alias(name: string): string | undefined;
}

/** Absolute paths. A folder that is untracked or ignored as a whole is one entry, with a trailing slash. */
export interface Unsaved {
  /** The index differs from HEAD. Deletions are left out here and below: undoing one loses nothing. */
  readonly staged: readonly string[];
  /** The work tree differs from the index. */
  readonly modified: readonly string[];
  readonly untracked: readonly string[];
  readonly ignored: readonly string[];
}
