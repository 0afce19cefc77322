import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readClaudeSettings } from '@checkrein/hooks-core';
import { firstNonStandardSyntax } from '../config/json-text.ts';
import { readText } from '../config/text-file.ts';
import type { Site } from '../site.ts';
import type { Place } from './host.ts';
import { projectRoot, systemFolder } from './places.ts';

export const MANAGED_FOLDERS = { linux: '/etc/claude-code', darwin: '/Library/Application Support/ClaudeCode' };

/** The variables behind `--bare` and `--safe-mode`. */
const OFF_VARIABLES = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];

/** The file that holds our hooks. In managed scope it is a drop-in, which leaves the administrator's own file alone. */
export const settingsPath = ({ scope, folder }: Place): string =>
  join(folder, scope === 'managed' ? 'managed-settings.d/checkrein.json' : 'settings.json');

/** Why Claude Code would drop the whole settings file, hooks included. It does so without a word. */
export function whyIgnored(place: Place): string | undefined {
  const text = readText(settingsPath(place)) ?? '';
  const { fault } = readClaudeSettings(text);
  return fault && (firstNonStandardSyntax(text) ?? fault);
}

function managedSettings(): string[] {
  const folder = process.platform === 'win32' ? 'C:\\Program Files\\ClaudeCode' : systemFolder(MANAGED_FOLDERS);
  const dropIns = join(folder, 'managed-settings.d');
  const names = existsSync(dropIns) ? readdirSync(dropIns).filter((name) => name.endsWith('.json')) : [];
  return [join(folder, 'managed-settings.json'), ...names.map((name) => join(dropIns, name))];
}

export function claudeOffSwitches({ scope, userFolder }: Place, { cwd, env }: Site): string[] {
  // Managed hooks outlast every switch of a user or a project.
  if (scope === 'managed') return [];
  const inProject = [cwd, projectRoot(cwd)].flatMap((project) =>
    ['settings.json', 'settings.local.json'].map((name) => join(project, '.claude', name)),
  );
  const inFiles = [...new Set([join(userFolder, 'settings.json'), ...inProject, ...managedSettings()])].flatMap(
    (path) =>
      readClaudeSettings(readText(path)).switches.map((clause) => `In ${path}, ${clause}. Remove that setting.`),
  );
  const variables = OFF_VARIABLES.filter((name) => /^(?:1|true|yes|on)$/i.test(env[name] ?? ''));
  return [...inFiles, ...variables.map((name) => `The variable ${name} switches hooks off. Unset it.`)];
}
