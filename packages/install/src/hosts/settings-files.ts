import { join } from 'node:path';
import { getNodeValue } from 'jsonc-parser';
import { type ConfigFile, checkedFile } from '../config/config-file.ts';
import { type Handlers, hookGroupsFile } from '../config/hook-groups.ts';
import { assertReadBy, parseObject } from '../config/json-text.ts';
import { aboutFile, readText } from '../config/text-file.ts';
import type { Site } from '../site.ts';
import { projectRoot } from './places.ts';
import { valueAt } from './value-at.ts';

/** The value of a JSON file that may hold comments, or nothing if there is no file. */
export function readJson(path: string): unknown {
  const text = readText(path) ?? '';
  const root = aboutFile(path, () => parseObject(text));
  return root && getNodeValue(root);
}

/** A problem for each of the files that sets `disableAllHooks`. */
export const disablingFiles = (paths: string[]): string[] =>
  paths
    .filter((path) => valueAt(readJson(path), 'disableAllHooks'))
    .map((path) => `In ${path}, "disableAllHooks" switches hooks off. Remove that setting.`);

/** Gemini CLI and Qwen Code read comments in their settings, and no other departure from JSON. */
export const settingsFile = (host: string, path: string, handlers: Handlers): ConfigFile =>
  checkedFile(hookGroupsFile(path, handlers), (text) => assertReadBy(host, text, { comments: true }));

/** The `settings.json` files that Gemini CLI and Qwen Code read at a site. */
export const settingsPaths = ({ cwd }: Site, folders: { user: string; project: string; system: string }): string[] => [
  ...new Set([
    join(folders.user, 'settings.json'),
    ...[cwd, projectRoot(cwd)].map((project) => join(project, folders.project, 'settings.json')),
    join(folders.system, 'settings.json'),
    join(folders.system, 'system-defaults.json'),
  ]),
];
