import type { HookMode, Reply } from '@checkrein/sdk/local';
import type { ConfigFile } from '../config/config-file.ts';
import type { Site } from '../site.ts';

export const SCOPES = ['user', 'project', 'managed'] as const;

/** Whom an installation guards: one user, everybody who works in a repository, or every user of the machine. */
export type Scope = (typeof SCOPES)[number];

/**
 * The argv that starts our hook for this host. In project scope it holds no path of this machine.
 * `copy` marks a second hook of one installation, so that the daemon answers both with one decision.
 */
export type HookCommands = (mode: HookMode, copy?: 'plugin') => string[];

/** Why a host has no such scope, as a clause: "it reads no system-wide hooks". */
export interface Lacking {
  lacking: string;
}

export interface ProjectScope {
  /** The host's config folder in the repository at `root`. */
  folder(root: string): string;
  /** The hook's stdout that lets a call run and, where the host can, shows `message` to the user. */
  notice(message: string): string;
}

/** The host's system folder on each platform. */
export interface ManagedScope {
  linux: string;
  darwin: string;
}

/** Where one installation lies. */
export interface Place {
  scope: Scope;
  /** The host's config folder in that scope. */
  folder: string;
  /** The user's own config folder, where a host records its trust in a project's hooks. */
  userFolder: string;
}

/** What the manual says of a host. Each text is Markdown. */
interface HostManual {
  /** The version that the end-to-end suite runs. Without one, the support is built from the host's documentation. */
  ranVersion?: string;
  /** What was tried by hand, of a host that the suite does not run. */
  tried?: string;
  /** Where the hooks go for one user. */
  installedIn: string;
  /** What happens to a call that needs approval, in a few words. */
  onAsk: string;
  /** What happens to a call when the hook crashes, hangs or is missing, in a few words. */
  onFailure: string;
  enforced: string[];
  notEnforced: string[];
}

/** All that the installer knows about one agent host. It may read files, and never writes one. */
export interface Host {
  /** The id that `--host` takes and that the ledger records. */
  id: string;
  name: string;
  /** The host's command. Finding it, or the user's config folder, means that the host is in use. */
  program: string;
  manual: HostManual;
  /** The config folder in user scope. */
  configFolder(site: Site): string;
  project: ProjectScope | Lacking;
  managed: ManagedScope | Lacking;
  /** Each file that an installation may touch. `runtime` is the folder that holds the plugins' bundles. */
  files(place: Place, commands: HookCommands, runtime: string): ConfigFile[];
  /** The command that the host would run before a tool call, read from its config. */
  installedCommand(place: Place): string[] | undefined;
  /** What stops the host from running our hooks at this site: one sentence each, with its remedy. */
  offSwitches(place: Place, site: Site): string[];
  /** What the user should know although the host is guarded. */
  notes(place: Place): string[];
  /** The payload that the host sends before it runs a shell command. */
  shellPayload(call: { command: string; session: string; cwd: string }): object;
  /** What the host does on a reply to that payload. */
  outcome(reply: Reply): 'runs' | 'stopped' | 'failed';
}
