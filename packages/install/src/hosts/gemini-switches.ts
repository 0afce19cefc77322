import { join } from 'node:path';
import type { Site } from '../site.ts';
import type { Place } from './host.ts';
import { systemFolder } from './places.ts';
import { readJson, settingsPaths } from './settings-files.ts';
import { startUpScriptProblems } from './shell-hooks.ts';
import { valueAt } from './value-at.ts';

export const MANAGED_FOLDERS = { linux: '/etc/gemini-cli', darwin: '/Library/Application Support/GeminiCli' };

/** The name of our extension, and of our hooks. */
export const NAME = 'checkrein';

const textsIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

function switchesIn(settings: unknown, { scope }: Place): string[] {
  const clauses = {
    '"hooksConfig.enabled" switches hooks off': valueAt(settings, 'hooksConfig', 'enabled') === false,
    [`"hooksConfig.disabled" lists ${NAME}`]: textsIn(valueAt(settings, 'hooksConfig', 'disabled')).includes(NAME),
    '"admin.extensions.enabled" switches extensions off':
      scope === 'user' && valueAt(settings, 'admin', 'extensions', 'enabled') === false,
  };
  return Object.entries(clauses).flatMap(([clause, holds]) => (holds ? clause : []));
}

/** Each rule is a folder, after `!` if it disables and before `*` if it covers what is below. The last match counts. */
function isDisabledAt(cwd: string, rules: string[]): boolean {
  const matches = (rule: string) => (rule.endsWith('*') ? `${cwd}/`.startsWith(rule.slice(0, -1)) : rule === `${cwd}/`);
  return rules.findLast((rule) => matches(rule.replace(/^!/, '')))?.startsWith('!') ?? false;
}

export function geminiOffSwitches(place: Place, site: Site): string[] {
  const paths = settingsPaths(site, {
    user: place.userFolder,
    project: '.gemini',
    system: systemFolder(MANAGED_FOLDERS),
  });
  const problems = paths.flatMap((path) =>
    switchesIn(readJson(path), place).map((clause) => `In ${path}, ${clause}. Remove that setting.`),
  );
  const enablement = readJson(join(place.userFolder, 'extensions', 'extension-enablement.json'));
  if (place.scope === 'user' && isDisabledAt(site.cwd, textsIn(valueAt(enablement, NAME, 'overrides')))) {
    problems.push(`The extension is disabled in this folder. Run "gemini extensions enable ${NAME}".`);
  }
  return [...problems, ...startUpScriptProblems(site)];
}
