import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookMode } from '@checkrein/sdk/local';
import type { ConfigFile } from '../config/config-file.ts';
import { BUNDLE_HEAD } from '../config/file-change.ts';
import { timeoutSeconds } from '../hosts/handlers.ts';
import type { HookCommands, Scope } from '../hosts/host.ts';

/** What differs between the installed copies of a plugin. */
export interface PluginSettings {
  id: string;
  host: string;
  scope: Scope | undefined;
  /** The hook program, for when no daemon listens. */
  commands: Record<HookMode, string[]>;
  timeoutMs: number;
}

/** A host keeps one plugin for each id, so a project's copy must not stand in for the user's. */
export const pluginId = (scope: Scope): string => (scope === 'user' ? 'checkrein' : `checkrein-${scope}`);

interface Plugin {
  host: string;
  scope: Scope;
  commands: HookCommands;
  runtime: string;
}

/** A host's plugin from the runtime, as one file with its settings at the top. */
export function pluginFile(path: string, { host, scope, commands, runtime }: Plugin): ConfigFile {
  const settings: PluginSettings = {
    id: pluginId(scope),
    host,
    scope: scope === 'user' ? undefined : scope,
    commands: { blocking: commands('blocking'), output: commands('output'), passive: commands('passive') },
    timeoutMs: timeoutSeconds('blocking') * 1000,
  };
  const head = `${BUNDLE_HEAD}const CHECKREIN = ${JSON.stringify(settings)};\n`;
  return {
    path,
    withGuard: () => head + readFileSync(join(runtime, 'plugins', `${host}.js`), 'utf8'),
    withoutGuard: () => undefined,
  };
}

/**
 * A command that loads the installed plugin and calls it as its host would, since a host may drop a broken one in
 * silence. `play` is JavaScript that hands `call`, the payload, to `plugin`, and throws if that stops it.
 */
export function pluginTrial(path: string, play: string): string[] | undefined {
  const script = `
    import { readFileSync } from 'node:fs';
    const { default: plugin } = await import('data:text/javascript;base64,' + readFileSync(process.argv[1], 'base64'));
    const call = JSON.parse(readFileSync(0, 'utf8'));
    try { ${play} } catch (error) { console.error(error.message); process.exitCode = error.name === 'Error' ? 2 : 1; }`;
  return existsSync(path) ? [process.execPath, '--input-type=module', '--eval', script, path] : undefined;
}
