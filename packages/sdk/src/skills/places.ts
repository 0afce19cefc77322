// Where each host looks for skills.
import { basename, dirname, join } from 'node:path';
import { isWithin } from '@checkrein/hooks-core';
import { isManifest, MANIFEST } from '@checkrein/hooks-core/skills';
import { kind, list, realPath } from '../world/disk.ts';

/** From home and from a project. The first of each is where a skill is installed. `*` is any one folder. */
const FOLDERS: Record<string, { user: string[]; project: string[] }> = {
  'claude-code': { user: ['.claude/skills', '.claude/plugins/cache/*/*/*/skills'], project: ['.claude/skills'] },
  codex: {
    user: ['.agents/skills', '.codex/skills', '.codex/plugins/cache/*/*/*/skills'],
    project: ['.agents/skills', '.codex/skills'],
  },
  gemini: {
    user: ['.gemini/skills', '.agents/skills', '.gemini/extensions/*/skills'],
    project: ['.gemini/skills', '.agents/skills'],
  },
  qwen: {
    user: ['.qwen/skills', '.agents/skills', '.qwen/extensions/*/skills'],
    project: ['.qwen/skills', '.agents/skills'],
  },
  copilot: {
    user: ['.copilot/skills', '.agents/skills', '.claude/skills'],
    project: ['.github/skills', '.agents/skills', '.claude/skills'],
  },
  opencode: {
    user: ['.config/opencode/skills', '.config/opencode/skill', '.agents/skills', '.claude/skills'],
    project: ['.opencode/skills', '.opencode/skill', '.agents/skills', '.claude/skills'],
  },
  cursor: {
    user: ['.cursor/skills', '.agents/skills', '.claude/skills', '.codex/skills'],
    project: ['.cursor/skills', '.agents/skills', '.claude/skills', '.codex/skills'],
  },
  windsurf: { user: ['.codeium/windsurf/skills', '.agents/skills'], project: ['.windsurf/skills', '.agents/skills'] },
  cline: {
    user: ['.cline/skills', '.agents/skills'],
    project: ['.cline/skills', '.clinerules/skills', '.claude/skills'],
  },
  openclaw: { user: ['.openclaw/skills', '.openclaw/workspace/skills', '.agents/skills'], project: ['.agents/skills'] },
};

export interface Whereabouts {
  home: string;
  /** The folders in which work goes on. Each counts with those above it, up to home. */
  folders: readonly string[];
  /** By default every host. */
  host?: string;
  /** What stands in for `~/.claude`, `~/.codex` or `~/.config`, by that name. */
  moved?: Record<string, string | undefined>;
}

export const movedBy = (env: NodeJS.ProcessEnv): Whereabouts['moved'] => ({
  '.claude': env.CLAUDE_CONFIG_DIR,
  '.codex': env.CODEX_HOME,
  '.copilot': env.COPILOT_HOME,
  '.config': env.XDG_CONFIG_HOME,
});

function inHome(path: string, { home, moved }: Pick<Whereabouts, 'home' | 'moved'>): string {
  const [top = '', ...rest] = path.split('/');
  return join(moved?.[top] || join(home, top), ...rest);
}

/** Where a host's skills are installed, for the user or in a project. */
export function installFolder(host: string, where: Pick<Whereabouts, 'home' | 'moved'>, project?: string): string {
  const folders = Object.hasOwn(FOLDERS, host) ? FOLDERS[host] : undefined;
  if (!folders) throw new Error(`there is no host "${host}". Choose from ${Object.keys(FOLDERS).join(', ')}.`);
  return realPath(project ? join(project, folders.project[0] ?? '') : inHome(folders.user[0] ?? '', where));
}

function expand(pattern: string): string[] {
  const star = pattern.indexOf('/*/');
  if (star < 0) return kind(pattern) === 'directory' ? [realPath(pattern)] : [];
  const parent = pattern.slice(0, star);
  return (list(parent) ?? []).flatMap((name) =>
    expand(join(parent, name.replaceAll('*', '_'), pattern.slice(star + 3))),
  );
}

const upFrom = (folder: string, home: string): string[] =>
  isWithin(home, folder) || dirname(folder) === folder ? [] : [folder, ...upFrom(dirname(folder), home)];

export function skillRoots(where: Whereabouts): string[] {
  const own = where.host && FOLDERS[where.host];
  const projects = where.folders.flatMap((folder) => upFrom(folder, where.home));
  const patterns = (own ? [own] : Object.values(FOLDERS)).flatMap(({ user, project }) => [
    ...user.map((path) => inHome(path, where)),
    ...projects.flatMap((folder) => project.map((path) => join(folder, path))),
  ]);
  return [...new Set([...new Set(patterns)].flatMap(expand))];
}

const MAX_NESTING = 4;
const SKIPPED = /^(?:\.git|node_modules|\.checkrein-.*)$/;

/** A folder too large to list may still be a skill. */
const namesIn = (folder: string) => list(folder) ?? [MANIFEST].filter((name) => kind(join(folder, name)) === 'file');

export const manifestIn = (folder: string): string | undefined => namesIn(folder).find(isManifest);

/** The skills at or below a folder. A skill that is a symlink keeps the link's path. */
export function skillsBelow(folder: string, depth = 0): string[] {
  const names = namesIn(folder);
  const below = depth === MAX_NESTING ? [] : names.filter((name) => !SKIPPED.test(name));
  return [
    ...(names.some(isManifest) ? [folder] : []),
    ...below.flatMap((name) => skillsBelow(join(folder, name), depth + 1)),
  ];
}

/** Every skill that hosts would find here, but those that come with Codex. */
export function skillsAt(where: Whereabouts): string[] {
  const builtIn = realPath(inHome('.codex/skills/.system', where));
  return skillRoots(where).flatMap((root) => skillsBelow(root).filter((folder) => !isWithin(folder, builtIn)));
}

/** The one spelling of a skill's folder. */
export const placeOf = (folder: string): string => join(realPath(dirname(folder)), basename(folder));
