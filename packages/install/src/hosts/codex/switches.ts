import { join } from 'node:path';
import type { ConfigFile } from '../../config/config-file.ts';
import { aboutFile, readText } from '../../config/text-file.ts';
import { appendTable, prependLine, tablesIn, tomlValue } from '../../config/toml-text.ts';
import type { Site } from '../../site.ts';
import type { Place } from '../host.ts';
import { projectRoot } from '../places.ts';
import { startUpScriptProblems } from '../shell-hooks.ts';
import { valueAt } from '../value-at.ts';
import { trustsOurHooks } from './trust.ts';

export const SYSTEM_FOLDER = '/etc/codex';

/** The feature's name, and its older one. */
const FEATURES = ['hooks', 'codex_hooks'];
const PINNED = 'hooks = true # for checkrein';

const readToml = (path: string) => aboutFile(path, () => tomlValue(readText(path) ?? ''));

/** The administrator's requirements, with the hooks feature pinned on so that no user or project can switch it off. */
export const requirementsFile = (folder: string): ConfigFile => ({
  path: join(folder, 'requirements.toml'),
  withGuard(text = '') {
    const isOn = valueAt(tomlValue(text), 'features', 'hooks');
    if (isOn === false) throw new Error('it switches hooks off');
    if (isOn) return text;
    const table = tablesIn(text).find(({ resolvedKey }) => resolvedKey.join('.') === 'features');
    return table ? prependLine(text, table, PINNED) : appendTable(text, ['features'], PINNED);
  },
  withoutGuard: (text) => text.replace(new RegExp(`\r?\n${PINNED}`), ''),
});

function featureSwitches(path: string): string[] {
  const config = readToml(path);
  return FEATURES.filter((name) => valueAt(config, 'features', name) === false).map(
    (name) => `In ${path}, "features.${name} = false" switches hooks off. Remove that setting.`,
  );
}

function userSwitches({ scope, folder, userFolder }: Place, { cwd }: Site): string[] {
  const configPath = join(userFolder, 'config.toml');
  const inProject = [cwd, projectRoot(cwd)].map((project) => join(project, '.codex', 'config.toml'));
  const requirementsPath = requirementsFile(SYSTEM_FOLDER).path;
  const [config, requirements] = [readToml(configPath), readToml(requirementsPath)];
  const isPinned = valueAt(requirements, 'features', 'hooks') === true;
  const paths = new Set([configPath, ...inProject, join(SYSTEM_FOLDER, 'config.toml'), requirementsPath]);
  const problems = isPinned ? [] : [...paths].flatMap(featureSwitches);
  if (valueAt(requirements, 'allow_managed_hooks_only') === true) {
    problems.push(`${requirementsPath} allows managed hooks only. Activate with --scope managed.`);
  }
  if (!trustsOurHooks(config, join(folder, 'hooks.json'))) {
    problems.push(
      `Codex has lost its trust in Checkrein's hooks, and skips them in silence. Run "checkrein doctor --fix".`,
    );
  }
  const root = join(folder, '..');
  if (scope === 'project' && valueAt(config, 'projects', root, 'trust_level') !== 'trusted') {
    problems.push(`Codex loads no hooks from ${root} until you trust that folder. Start Codex there and trust it.`);
  }
  return problems;
}

export const codexOffSwitches = (place: Place, site: Site): string[] => [
  ...(place.scope === 'managed' ? [] : userSwitches(place, site)),
  ...startUpScriptProblems(site),
];
