// OpenClaw lists a plugin in its extensions folder as enabled, but runs its hooks only if the config enables it too.
import { join, resolve } from 'node:path';
import { getNodeValue, type Node } from 'jsonc-parser';
import type { ConfigFile } from '../../config/config-file.ts';
import { append, member, remove } from '../../config/json-text.ts';
import { parseJson5Object } from '../../config/json5-text.ts';
import { aboutFile, readText } from '../../config/text-file.ts';
import { pluginId } from '../../plugins/plugin-file.ts';
import type { Site } from '../../site.ts';
import type { Place } from '../host.ts';
import { valueAt } from '../value-at.ts';

const PLUGIN = pluginId('user');
const ENTRY = ['plugins', 'entries', PLUGIN];

const configPath = ({ folder }: Place) => join(folder, 'openclaw.json');
const nodeAt = (text: string, keys: string[]) => keys.reduce<Node | undefined>(member, parseJson5Object(text));

function enable(
  text: string,
  parent = parseJson5Object(text),
  [key, ...rest]: string[] = [...ENTRY, 'enabled'],
): string {
  if (key === undefined) {
    return `${text.slice(0, parent.offset)}true${text.slice(parent.offset + parent.length)}`;
  }
  if (parent.type !== 'object') throw new Error(`what should hold "${key}" is not an object`);
  const child = member(parent, key);
  const value = rest.reduceRight<unknown>((inner, name) => ({ [name]: inner }), true);
  return child ? enable(text, child, rest) : append(text, parent, value, key);
}

/** An empty list allows every plugin, so only a list that names others is changed. */
function allowList(text: string) {
  const list = nodeAt(text, ['plugins', 'allow']);
  const names = list?.type === 'array' ? (list.children ?? []) : [];
  const ours = names.find(({ value }) => value === PLUGIN);
  return names.some((name) => name !== ours) && list ? { list, ours } : undefined;
}

function withoutEntry(text: string): string {
  if (!nodeAt(text, ENTRY)) return text;
  const [plugins, entries, entry] = ENTRY.map((_, depth) => nodeAt(text, ENTRY.slice(0, depth + 1)));
  // A container that holds nothing else goes with it.
  const outermost = entries?.children?.length !== 1 ? entry : plugins?.children?.length !== 1 ? entries : plugins;
  return outermost ? remove(text, outermost) : text;
}

export const configFile = (place: Place): ConfigFile => ({
  path: configPath(place),
  withGuard(original) {
    const text = enable(original?.trim() ? original : '{}\n');
    const allowed = allowList(text);
    return allowed && !allowed.ours ? append(text, allowed.list, PLUGIN) : text;
  },
  withoutGuard(original) {
    if (!original.trim()) return original;
    const ours = allowList(original)?.ours;
    return withoutEntry(ours ? remove(original, ours) : original);
  },
});

export function offSwitches(place: Place, { cwd, env }: Site): string[] {
  const path = resolve(cwd, env.OPENCLAW_CONFIG_PATH || configPath(place));
  const text = readText(path)?.trim() || '{}';
  const plugins = valueAt(getNodeValue(aboutFile(path, () => parseJson5Object(text))), 'plugins');
  const isElsewhere = path !== configPath(place);
  const found = [
    valueAt(plugins, 'enabled') === false && '"plugins.enabled" switches all plugins off. Remove that setting.',
    [valueAt(plugins, 'deny')].flat().includes(PLUGIN) &&
      `"plugins.deny" switches the guard off. Remove "${PLUGIN}" from it.`,
    isElsewhere &&
      valueAt(plugins, 'entries', PLUGIN, 'enabled') !== true &&
      `the guard is not enabled. Run "openclaw plugins enable ${PLUGIN}".`,
  ];
  return found.flatMap((clause) => (clause ? `In ${path}, ${clause}` : []));
}
