import { join, resolve } from 'node:path';
import JSON5 from 'json5';
import { ownJsonFile } from '../config/config-file.ts';
import { aboutFile, readText } from '../config/text-file.ts';
import { pluginFile, pluginId, pluginTrial } from '../plugins/plugin-file.ts';
import type { Site } from '../site.ts';
import type { Host, Place } from './host.ts';
import { shellPayloadOf } from './named-events.ts';
import { outcomeByExitCode } from './shell-hooks.ts';
import { valueAt } from './value-at.ts';

const ID = 'openclaw';
const PLUGIN = pluginId('user');

// OpenClaw finds and enables what lies in this folder, so the user's config needs no edit.
const pathIn = ({ folder }: Place, name: string) => join(folder, 'extensions', PLUGIN, name);

const MANIFESTS = {
  'package.json': { name: PLUGIN, private: true, type: 'module', openclaw: { extensions: ['./index.js'] } },
  'openclaw.plugin.json': {
    id: PLUGIN,
    name: 'Checkrein',
    activation: { onStartup: true, onCapabilities: ['hook'] },
    configSchema: { type: 'object', additionalProperties: false },
  },
};

const PLAY = `
  const hooks = {};
  const runtime = { agent: { resolveAgentWorkspaceDir: () => call.cwd } };
  plugin.register({ runtime, on: (name, handler) => { hooks[name] = handler; } });
  const event = { toolName: call.tool_name, params: call.tool_input };
  const answer = await hooks.before_tool_call(event, { sessionId: call.session_id });
  if (answer) throw new Error(answer.blockReason ?? answer.requireApproval.description);`;

function offSwitches({ folder }: Place, { cwd, env }: Site): string[] {
  const path = resolve(cwd, env.OPENCLAW_CONFIG_PATH || join(folder, 'openclaw.json'));
  const text = readText(path)?.trim() || '{}';
  const plugins = valueAt(
    aboutFile(path, () => JSON5.parse(text)),
    'plugins',
  );
  const [enabled, allow, deny] = ['enabled', 'allow', 'deny'].map((key) => valueAt(plugins, key));
  const found = [
    enabled === false && '"plugins.enabled" switches all plugins off. Remove that setting.',
    Array.isArray(allow) &&
      allow.length > 0 &&
      !allow.includes(PLUGIN) &&
      `"plugins.allow" leaves the guard out. Add "${PLUGIN}" to it.`,
    Array.isArray(deny) &&
      deny.includes(PLUGIN) &&
      `"plugins.deny" switches the guard off. Remove "${PLUGIN}" from it.`,
    valueAt(plugins, 'entries', PLUGIN, 'enabled') === false &&
      `the guard is disabled. Run "openclaw plugins enable ${PLUGIN}".`,
  ];
  return found.flatMap((clause) => (clause ? `In ${path}, ${clause}` : []));
}

export const openclaw: Host = {
  id: ID,
  name: 'OpenClaw',
  program: 'openclaw',
  manual: {
    installedIn: '`~/.openclaw/extensions/checkrein/`, as a plugin. Restart a running gateway to load it',
    onAsk: "the host's own approval request; refused when nobody answers",
    onFailure: 'blocked, but a damaged plugin file is skipped',
    enforced: [
      'Shell commands, file reads, searches, writes, edits and patches, web fetches, MCP tools and subagents.',
    ],
    notEnforced: [
      '`plugins.enabled`, `plugins.allow`, `plugins.deny` and `plugins.entries` can leave the plugin out. `doctor` reports them, except in a file that the config includes.',
      'Input to a running program through the `process` and `terminal` tools is recorded but not analysed.',
      'A command for a sandbox or a paired device is judged as if it ran on this machine.',
      'Warnings reach the ledger but not the agent.',
    ],
  },
  configFolder({ home, cwd, env }) {
    const profile = env.OPENCLAW_PROFILE && env.OPENCLAW_PROFILE !== 'default' ? `-${env.OPENCLAW_PROFILE}` : '';
    const folder = env.OPENCLAW_STATE_DIR || join(env.OPENCLAW_HOME || home, `.openclaw${profile}`);
    return resolve(
      cwd,
      folder.replace(/^~(?=\/)/, () => home),
    );
  },
  project: { lacking: "it keeps a workspace's plugins disabled" },
  managed: { lacking: 'it has no system-wide plugin folder' },
  files: (place, commands, runtime) => [
    pluginFile(pathIn(place, 'index.js'), { host: ID, scope: place.scope, commands, runtime }),
    ...Object.entries(MANIFESTS).map(([name, content]) => ownJsonFile(pathIn(place, name), content)),
  ],
  installedCommand: (place) => pluginTrial(pathIn(place, 'index.js'), PLAY),
  offSwitches,
  notes: () => [],
  shellPayload: shellPayloadOf('PreToolUse', 'exec'),
  outcome: outcomeByExitCode,
};
