import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '@checkrein/sdk/world';
import { aboutFile, readText } from '../config/text-file.ts';
import { tomlValue } from '../config/toml-text.ts';
import type { Site } from '../site.ts';
import { projectRoot } from './places.ts';
import { hostById } from './registry.ts';
import { readJson } from './settings-files.ts';

/** The files that hold a host's permissions, in each of its config folders. */
const NAMES: Record<string, string[]> = {
  'claude-code': ['settings.json', 'settings.local.json'],
  codex: ['config.toml'],
  gemini: ['settings.json'],
  qwen: ['settings.json'],
  opencode: ['opencode.json', 'opencode.jsonc'],
  cursor: ['cli-config.json', 'cli.json'],
};

/** A host's settings and sub-agents, the user's and the project's. `problems` says why others could not be read. */
export function readHostSettings(id: string, userFolder: string | undefined, site: Site) {
  const host = hostById(id);
  const { project } = host;
  const root = projectRoot(site.cwd);
  const folders = [
    ...new Set([userFolder ?? host.configFolder(site), ...('folder' in project ? [project.folder(root)] : [])]),
  ];
  const problems: string[] = [];
  const readAll = <Read>(paths: string[], read: (path: string, text: string) => Read): Read[] =>
    paths.flatMap((path) => {
      try {
        const text = readText(path);
        return text === undefined ? [] : [read(path, text)];
      } catch (error) {
        problems.push((error as Error).message);
        return [];
      }
    });
  const settingsPaths = [...folders, ...(id === 'opencode' ? [root] : [])].flatMap((folder) =>
    (NAMES[id] ?? []).map((name) => join(folder, name)),
  );
  const agentPaths = folders.flatMap((folder) =>
    (statOf(join(folder, 'agents'))?.isDirectory() ? readdirSync(join(folder, 'agents')) : []).flatMap((name) =>
      name.endsWith('.md') ? join(folder, 'agents', name) : [],
    ),
  );
  const settings = readAll(settingsPaths, (path, text) => ({
    path,
    text,
    value: path.endsWith('.toml') ? aboutFile(path, () => tomlValue(text)) : readJson(path),
  }));
  return { settings, agents: readAll(agentPaths, (path, text) => ({ path, text })), problems };
}
