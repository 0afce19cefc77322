import { join, resolve } from 'node:path';
import { HOOK_DEADLINE_SECONDS, type HookMode } from '@checkrein/sdk/local';
import { ownFile } from '../config/config-file.ts';
import { type Handlers, hookGroupsFile, installedHandler } from '../config/hook-groups.ts';
import { readText } from '../config/text-file.ts';
import { claudeOffSwitches, MANAGED_FOLDERS, settingsPath, whyIgnored } from './claude-code-settings.ts';
import type { HookCommands, Host, Place } from './host.ts';

const EVENTS: Record<string, HookMode> = {
  PreToolUse: 'blocking',
  // A change of settings could switch the hooks off in the middle of a run.
  ConfigChange: 'blocking',
  // These two show that the user approved a call at the host's own prompt.
  PostToolUse: 'passive',
  PostToolUseFailure: 'passive',
  // It fixes the project root before the agent can change folders.
  SessionStart: 'passive',
};

/** The host waits this much longer than the hook does, so that the hook's own answer arrives first. */
const TIMEOUT_MARGIN_SECONDS = 20;

function handlersFor(commands: HookCommands): Handlers {
  const handler = (mode: HookMode) => {
    // With `args` the host starts no shell, which is faster and needs no quoting.
    const [command = '', ...args] = commands(mode);
    const timeout = HOOK_DEADLINE_SECONDS[mode] + TIMEOUT_MARGIN_SECONDS;
    return { type: 'command', command, args, timeout, ...(mode === 'blocking' && { onFailure: 'block' }) };
  };
  return Object.fromEntries(Object.entries(EVENTS).map(([event, mode]) => [event, handler(mode)]));
}

const pluginFolder = ({ folder }: Place) => join(folder, 'skills', 'checkrein');

/** Claude Code loads a plugin from its skills folder even when it ignores the settings file. */
function pluginFiles(place: Place, handlers: Handlers) {
  const isNeeded = whyIgnored(place) !== undefined;
  const hooks = Object.fromEntries(Object.entries(handlers).map(([event, handler]) => [event, [{ hooks: [handler] }]]));
  return Object.entries({ '.claude-plugin/plugin.json': { name: 'checkrein' }, 'hooks/hooks.json': { hooks } }).map(
    ([name, content]) =>
      ownFile(join(pluginFolder(place), name), isNeeded ? `${JSON.stringify(content, null, 2)}\n` : undefined),
  );
}

export const claudeCode: Host = {
  id: 'claude-code',
  name: 'Claude Code',
  program: 'claude',
  configFolder: ({ home, cwd, env }) => resolve(cwd, env.CLAUDE_CONFIG_DIR || join(home, '.claude')),
  project: {
    folder: (root) => join(root, '.claude'),
    notice: (message) => JSON.stringify({ systemMessage: message }),
  },
  managed: MANAGED_FOLDERS,
  offSwitches: claudeOffSwitches,

  files(place, commands) {
    const handlers = handlersFor(commands);
    return [hookGroupsFile(settingsPath(place), handlers), ...pluginFiles(place, handlers)];
  },

  installedCommand(place) {
    const handler = installedHandler(readText(settingsPath(place)) ?? '', 'PreToolUse');
    return handler && [handler.command, ...(handler.args ?? [])];
  },

  notes(place) {
    const reason = whyIgnored(place);
    if (!reason) return [];
    return [
      `Claude Code ignores all of ${settingsPath(place)} (${reason}), so the plugin in ${pluginFolder(place)} ` +
        'carries the guard. Once you have mended the file, run "checkrein activate" again.',
    ];
  },

  shellPayload: ({ command, session, cwd }) => ({
    hook_event_name: 'PreToolUse',
    session_id: session,
    cwd,
    permission_mode: 'default',
    tool_name: 'Bash',
    tool_input: { command },
    tool_use_id: session,
  }),

  outcome({ exitCode, stdout }) {
    if (exitCode === 2) return 'stopped';
    if (exitCode !== 0) return 'failed';
    return /"permissionDecision":\s*"(?:ask|deny)"/.test(stdout) ? 'stopped' : 'runs';
  },
};
