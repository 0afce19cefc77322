import type { Value } from '../effects/value.ts';

export type Zone =
  /** `/dev/null`, the standard streams, and the inside of a disposable container. */
  | 'void'
  | 'temp'
  /** Tool caches, and the hosts' own plan and memory folders. */
  | 'cache'
  /** A known output name inside the project. Rules still check that it holds no tracked file. */
  | 'output'
  | 'project'
  | 'project-root'
  | 'git'
  /** Home itself, or a folder above it. */
  | 'home-root'
  | 'home'
  | 'other'
  | 'system'
  | 'device'
  /** An unknown value decides where the path leads. */
  | 'unknown';

/** What a file is for, whichever zone it lies in. */
export type Role =
  'env-file' | 'credentials' | 'start-up' | 'host-config' | 'guard-policy' | 'guard-state' | 'transcript';

export interface Location {
  /** Absolute, with symlinks resolved. It may hold wildcards and unknown stretches. */
  path: Value;
  /** The path as it was written, if symlinks lead elsewhere. */
  through?: Value;
  zone: Zone;
  role?: Role;
  /** The path stands for everything in `path`, as `path/*` does, and not for the folder itself. */
  contents?: boolean;
  /** On another machine or inside a container, where the world knows nothing. */
  elsewhere?: boolean;
}
