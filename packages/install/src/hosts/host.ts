import type { HookMode, Reply } from '@checkrein/sdk/local';
import type { ConfigFile } from '../config/config-file.ts';
import type { Site } from '../site.ts';

/** The argv that starts our hook for this host. */
export type HookCommands = (mode: HookMode) => string[];

/** All that the installer knows about one agent host. It may read files, and never writes one. */
export interface Host {
  /** The id that `--host` takes and that the ledger records. */
  id: string;
  name: string;
  /** The host's command. Finding it, or the config folder, means that the host is in use. */
  program: string;
  configFolder(site: Site): string;
  /** Each file that an installation in `folder` may touch. */
  files(folder: string, commands: HookCommands): ConfigFile[];
  /** The command that the host would run before a tool call, read from its config. */
  installedCommand(folder: string): string[] | undefined;
  /** What stops the host from running our hooks at this site: one sentence each, with its remedy. */
  offSwitches(folder: string, site: Site): string[];
  /** What the user should know although the host is guarded. */
  notes(folder: string): string[];
  /** The payload that the host sends before it runs a shell command. */
  shellPayload(call: { command: string; session: string; cwd: string }): object;
  /** What the host does on a reply to that payload. */
  outcome(reply: Reply): 'runs' | 'stopped' | 'failed';
}
