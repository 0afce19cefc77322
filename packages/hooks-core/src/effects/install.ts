import type { Value } from './value.ts';

/** A package manager is asked for packages. */
export interface Install {
  ecosystem: 'npm' | 'PyPI';
  /** As written, paths and URLs included. */
  specs: readonly Value[];
  /** Requirements files. */
  lists: readonly Value[];
  /** Constraints files. */
  constraints?: readonly Value[];
  /** It also installs what the project's manifest lists. */
  ofProject: boolean;
  /** It installs for the whole machine, where the project's settings do not count. */
  isGlobal?: boolean;
  /** The program that it is to run. If that is installed already, nothing is downloaded. */
  program?: Value;
  /** The registries that its options name. */
  sources: readonly Value[];
  /** The config files that its options name. */
  configs: readonly Value[];
  cwd: Value;
  /** Those of the call's own variables that say where packages come from. */
  variables: Readonly<Record<string, Value>>;
}
