import type { Ecosystem } from './specs.ts';

/** One package, as a lockfile has it. */
export interface Locked {
  name: string;
  /** Absent where the file does not pin one. */
  version?: string;
  /** Counted from 1. */
  line: number;
  /**
   * `configured` is a registry that the file does not name, so the package manager's settings decide.
   * `local` is the project's own code, and `elsewhere` a repository or a URL.
   */
  origin: 'public' | 'configured' | 'private' | 'local' | 'elsewhere';
  /** Needed only for development, where the file says so. */
  dev?: boolean;
}

export interface Dependency extends Locked {
  ecosystem: Ecosystem;
  /** The lockfile's path. */
  source: string;
}

/** Returns a function that gives the line of the next `needle`. It goes on from the last find, so a file is read once. */
export function lineCursor(text: string): (needle: string) => number {
  let [offset, line, misses] = [0, 1, 0];
  return (needle) => {
    const found = misses > 20 ? -1 : text.indexOf(needle, offset);
    if (found < 0) misses++;
    for (; offset <= found; offset++) if (text[offset] === '\n') line++;
    return line;
  };
}
