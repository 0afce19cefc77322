import { dirname, join, resolve } from 'node:path';
import { pluginFile, pluginId, pluginTrial } from '../plugins/plugin-file.ts';
import type { Site } from '../site.ts';
import type { Host, Place } from './host.ts';
import { shellPayloadOf } from './named-events.ts';
import { readJson } from './settings-files.ts';
import { outcomeByExitCode } from './shell-hooks.ts';
import { valueAt } from './value-at.ts';

const ID = 'opencode';

// OpenCode 1 ignores a file that ends in .mjs.
const pluginPath = ({ folder }: Place) => join(folder, 'plugins', 'checkrein.js');

/** Both majors must give the same answer. */
const PLAY = `
  const hooks = {};
  const hook = (name, handler) => { hooks[name] = handler; };
  const location = { directory: call.cwd };
  await plugin.setup({ location, tool: { hook }, session: { hook, get: async () => ({}) } });
  const use = { sessionID: call.session_id, tool: call.tool_name };
  const [first, second] = await Promise.allSettled([
    (await plugin.server(location))['tool.execute.before']({ ...use, callID: '1' }, { args: call.tool_input }),
    hooks['execute.before']({ ...use, id: '2', input: call.tool_input }),
  ]);
  if (first.status !== second.status) throw new TypeError('OpenCode 1 and 2 would get different answers.');
  if (first.reason) throw first.reason;
  const result = { content: [] };
  await hooks['execute.after']({ ...use, id: '2', result });
  for (const { text } of result.content) console.log(text);`;

const foldersUpFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];

/** OpenCode 2 takes `-ID` in `plugins` as an order to drop that plugin. The id may end in `*`. */
function dropsPlugin(entry: unknown, id: string): boolean {
  if (typeof entry !== 'string' || !entry.startsWith('-')) return false;
  return entry.endsWith('*') ? id.startsWith(entry.slice(1, -1)) : entry.slice(1) === id;
}

function offSwitches({ scope, userFolder }: Place, { cwd, env }: Site): string[] {
  const folders = [userFolder, ...foldersUpFrom(cwd).flatMap((folder) => [folder, join(folder, '.opencode')])];
  const files = folders.flatMap((folder) => ['opencode.json', 'opencode.jsonc'].map((name) => join(folder, name)));
  const inFiles = [...files, ...(env.OPENCODE_CONFIG ? [resolve(cwd, env.OPENCODE_CONFIG)] : [])].flatMap((path) => {
    const config = readJson(path);
    return ['plugins', 'plugin']
      .flatMap((key) => valueAt(config, key))
      .filter((entry) => dropsPlugin(entry, pluginId(scope)))
      .map((entry) => `In ${path}, the plugin entry "${entry}" switches the guard off. Remove that entry.`);
  });
  const isPure = /^(?:1|true)$/i.test(env.OPENCODE_PURE ?? '');
  return isPure ? [...inFiles, 'The variable OPENCODE_PURE switches plugins off. Unset it.'] : inFiles;
}

export const opencode: Host = {
  id: ID,
  name: 'OpenCode',
  program: 'opencode',
  manual: {
    ranVersion: '1.19.5 and 2.2.5',
    installedIn: '`~/.config/opencode/plugins/checkrein.js`, one plugin for both major versions',
    onAsk: 'held for `checkrein approve`',
    onFailure: 'blocked, but a damaged plugin file is skipped',
    enforced: [
      'Shell commands, file reads, searches, writes, edits and patches, web fetches, MCP tools and subagents.',
    ],
    notEnforced: [
      'OpenCode skips a damaged plugin without a word. `doctor` compares the file with the pinned one, and its self-test loads and calls it.',
      '`--pure` and `OPENCODE_PURE` load no plugins, and in OpenCode 2 a project can drop this one with `"plugins": ["-checkrein"]`. `doctor` reports the variable and the setting.',
      "A script for OpenCode 2's `execute` tool can fetch by itself. Only the URLs that it spells out are checked.",
      'A file attached to the prompt causes no tool call, and a later plugin can rewrite a call that was checked.',
    ],
  },
  configFolder: ({ home, cwd, env }) => resolve(cwd, env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode'),
  project: { folder: (root) => join(root, '.opencode'), notice: (context) => JSON.stringify({ context }) },
  managed: { lacking: 'it has no system-wide plugin folder' },
  files: (place, commands, runtime) => [
    pluginFile(pluginPath(place), { host: ID, scope: place.scope, commands, runtime }),
  ],
  installedCommand: (place) => pluginTrial(pluginPath(place), PLAY),
  offSwitches,
  notes: () => [],
  shellPayload: shellPayloadOf('PreToolUse', 'bash'),
  outcome: outcomeByExitCode,
};
