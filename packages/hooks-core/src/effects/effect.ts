import type { ElementRisk } from '../browser/vocabulary.ts';
import type { Location } from '../paths/location.ts';
import type { Install } from './install.ts';
import type { Operation } from './operation.ts';
import type { Origin, Value } from './value.ts';

/** Offsets into the call's own text, end exclusive. Effects of nested code point at the command that holds it. */
export interface Span {
  start: number;
  end: number;
}

/** The machine on which an effect happens. */
export interface Site {
  place: 'local' | 'remote' | 'container';
  /** A container made for this one command: only its mounts outlive it. */
  disposable?: boolean;
  /** Where the container's folders really are: an absolute local path, or a named volume when `local` is absent. */
  mounts?: readonly { inside: Value; local?: Value }[];
}

export type WriteMode =
  /** Creates the file or replaces what it holds. */
  | 'replace'
  /** Changes or empties a file that is expected to exist. */
  | 'edit'
  | 'append'
  /** Never touches what an existing file holds: `touch`, `mkdir`, `cp -n`, unpacking into a folder. */
  | 'create';

export type GitWork = 'staged' | 'modified' | 'untracked' | 'ignored';

/** What git does to files that hold no unsaved work: it takes them from the revision `source`, or removes them. */
export interface Replacement {
  source?: Value;
  removes?: boolean;
}

export type Deed =
  /** Every program that starts, wrappers and what they wrap alike. An `altered` one may not be what its name says. */
  | { kind: 'run'; program: string; args: readonly Value[]; altered?: boolean }
  | { kind: 'read'; target: Location; recursive: boolean }
  | { kind: 'write'; target: Location; mode: WriteMode; content: Value; keepsSecrets?: boolean }
  /** `movedTo` is set when the content lives on under another name. */
  | { kind: 'delete'; target: Location; recursive: boolean; movedTo?: Location }
  | { kind: 'permissions'; target: Location; recursive: boolean; change: Value }
  /** `login` is what stood before an `@` in the URL. `headers` are those that are not meant for a credential. */
  | { kind: 'fetch'; url: Value; login?: Value; headers?: Value; encodedFile?: boolean }
  | ({ kind: 'install' } & Install)
  | { kind: 'send'; url: Value; origins: readonly Origin[]; data: Value }
  /** A browser's element whose label tells of a risk. */
  | { kind: 'click'; risk: ElementRisk; label: Value }
  /** Data that ends up where the agent can read it: on the terminal, or in the file `target`. */
  | { kind: 'expose'; origins: readonly Origin[]; target?: Location }
  /** One statement. `scratch` says that the database is in memory or in a temp folder. */
  | { kind: 'sql'; statement: Value; access: 'read' | 'write' | 'destroy' | 'unknown'; scratch: boolean }
  | { kind: 'signal'; target: Value; broad: boolean }
  /** Code that runs although its text is not known. */
  | { kind: 'execute'; language: string; origins: readonly Origin[] }
  /** A program that waits for commands to be typed, where nothing will check them. */
  | { kind: 'interactive'; program: string }
  /** Git throws away these kinds of work at or below `target`. `written` lists what the call itself wrote earlier. */
  | ({ kind: 'discard'; target: Location; work: readonly GitWork[]; written: readonly string[] } & Replacement)
  /** Git deletes `branch` in the repository at `target`, or moves it to another revision. */
  | { kind: 'drop-commits'; target: Location; branch: Value; movedTo?: Value; afterCommit: boolean }
  | { kind: 'operation'; operation: Operation; subject: Value }
  /** Shell syntax whose result is only known when it runs: `$()`, `${}`, `;`, `$'…'` and their kin. */
  | { kind: 'dynamic'; syntax: string }
  /** A control or invisible character where it changes what runs. */
  | { kind: 'hidden-character'; codePoint: number }
  /** Input that cannot be parsed or is past a limit. */
  | { kind: 'unanalysed'; why: string };

export interface Provenance {
  site: Site;
  span?: Span;
  /** The script file or package script that analysis followed to get here. */
  script?: string;
}

/** One thing that a call would do. */
export type Effect = Deed & Provenance;

export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
