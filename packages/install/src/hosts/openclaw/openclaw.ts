import { join, resolve } from 'node:path';
import { ownJsonFile } from '../../config/config-file.ts';
import { pluginFile, pluginId, pluginTrial } from '../../plugins/plugin-file.ts';
import type { Host, Place } from '../host.ts';
import { shellPayloadOf } from '../named-events.ts';
import { outcomeByExitCode } from '../shell-hooks.ts';
import { configFile, offSwitches } from './config.ts';

const ID = 'openclaw';
const PLUGIN = pluginId('user');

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

export const openclaw: Host = {
  id: ID,
  name: 'OpenClaw',
  program: 'openclaw',
  manual: {
    tried: '2026.9.6, a local agent with no gateway',
    installedIn:
      '`~/.openclaw/extensions/checkrein/`, as a plugin that `openclaw.json` enables. Restart a running gateway to load it',
    onAsk: "the host's own approval request; refused when nobody answers",
    onFailure: 'blocked, but a damaged plugin file is skipped',
    enforced: [
      'Shell commands, file reads, searches, writes, edits and patches, web fetches, MCP tools and subagents.',
    ],
    notEnforced: [
      '`plugins.enabled` and `plugins.deny` can leave the plugin out. `doctor` reports them, except in a file that the config includes.',
      'Input to a running program through the `process` and `terminal` tools is recorded but not analysed. So starting an interactive shell or interpreter asks.',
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
    configFile(place),
  ],
  installedCommand: (place) => pluginTrial(pathIn(place, 'index.js'), PLAY),
  offSwitches,
  notes: () => [],
  shellPayload: shellPayloadOf('PreToolUse', 'exec'),
  outcome: outcomeByExitCode,
};
