import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readClaudeSettings } from '@checkrein/hooks-core';
import { firstNonStandardSyntax } from '../config/json-text.ts';
import { readText } from '../config/text-file.ts';
import type { Site } from '../site.ts';

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

/** The variables behind `--bare` and `--safe-mode`. */
const OFF_VARIABLES = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];

export const settingsPath = (folder: string): string => join(folder, 'settings.json');

/** Why Claude Code would drop the user's whole settings file, hooks included. It does so without a word. */
export function whyIgnored(folder: string): string | undefined {
  const text = readText(settingsPath(folder)) ?? '';
  const { fault } = readClaudeSettings(text);
  return fault && (firstNonStandardSyntax(text) ?? fault);
}

function managedSettings(): string[] {
  const folder = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code';
  const dropIns = join(folder, 'managed-settings.d');
  const names = existsSync(dropIns) ? readdirSync(dropIns).filter((name) => name.endsWith('.json')) : [];
  return [join(folder, 'managed-settings.json'), ...names.map((name) => join(dropIns, name))];
}

function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

export function claudeOffSwitches(folder: string, { cwd, env }: Site): string[] {
  const inProject = [cwd, repositoryRoot(cwd) ?? cwd].flatMap((project) =>
    ['settings.json', 'settings.local.json'].map((name) => join(project, '.claude', name)),
  );
  const inFiles = [...new Set([settingsPath(folder), ...inProject, ...managedSettings()])].flatMap((path) =>
    readClaudeSettings(readText(path)).switches.map((clause) => `In ${path}, ${clause}. Remove that setting.`),
  );
  const variables = OFF_VARIABLES.filter((name) => /^(?:1|true|yes|on)$/i.test(env[name] ?? ''));
  return [...inFiles, ...variables.map((name) => `The variable ${name} switches hooks off. Unset it.`)];
}
