import { basename, join, resolve } from 'node:path';
import type { HookMode } from '@checkrein/sdk/local';
import { ownJsonFile } from '../config/config-file.ts';
import { type Handlers, hookGroupsFile, hookGroupsOf, installedHandler } from '../config/hook-groups.ts';
import { failClosedCommand, shellCommand } from '../config/shell-command.ts';
import { readText } from '../config/text-file.ts';
import { claudeOffSwitches, MANAGED_FOLDERS, settingsPath, whyIgnored } from './claude-code-settings.ts';
import { endsATurn, handlersByEvent, timeoutSeconds } from './handlers.ts';
import type { HookCommands, Host, Place } from './host.ts';
import { permissionOutcome, shellPayloadOf, systemMessage } from './named-events.ts';

const EVENTS: Record<string, HookMode> = {
  PreToolUse: 'blocking',
  // A change of settings could switch the hooks off in the middle of a run.
  ConfigChange: 'blocking',
  // These two also show that the user approved a call at the host's own prompt.
  PostToolUse: 'output',
  PostToolUseFailure: 'passive',
  UserPromptSubmit: 'passive',
  Stop: 'passive',
  // It fixes the project root before the agent can change folders.
  SessionStart: 'passive',
  SubagentStart: 'passive',
  // These free a sub-agent's slot, and end the tracking of an agent's files.
  SubagentStop: 'passive',
  SessionEnd: 'passive',
};

/**
 * With `args` the host starts no shell, which is faster. But Copilot and Cursor run this entry too, and drop `args`:
 * a bare `sh` would then run the payload as a script. Only Perl is harmless alone, as JSON does not compile.
 */
function startOf(argv: string[]) {
  const [command = '', ...args] = argv;
  const keepsArgs = process.platform === 'win32' || basename(command) === 'perl';
  return keepsArgs ? { command, args } : { command: shellCommand(argv) };
}

const handlersFor = (commands: HookCommands): Handlers =>
  handlersByEvent(EVENTS, (mode, event) => ({
    type: 'command',
    ...(endsATurn(event) && process.platform !== 'win32'
      ? { command: failClosedCommand(commands(mode), mode) }
      : startOf(commands(mode))),
    timeout: timeoutSeconds(mode),
    ...(mode === 'blocking' && { onFailure: 'block' }),
  }));

const pluginFolder = ({ folder }: Place) => join(folder, 'skills', 'checkrein');

/** Claude Code loads a plugin from its skills folder even when it ignores the settings file. */
function pluginFiles(place: Place, handlers: Handlers) {
  const isNeeded = whyIgnored(place) !== undefined;
  const files = { '.claude-plugin/plugin.json': { name: 'checkrein' }, 'hooks/hooks.json': hookGroupsOf(handlers) };
  return Object.entries(files).map(([name, content]) =>
    ownJsonFile(join(pluginFolder(place), name), isNeeded ? content : undefined),
  );
}

export const claudeCode: Host = {
  id: 'claude-code',
  name: 'Claude Code',
  program: 'claude',
  manual: {
    ranVersion: '2.1.358',
    installedIn: '`~/.claude/settings.json`',
    onAsk: "the host's own prompt; refused when headless",
    onFailure: 'blocked',
    enforced: [
      'Shell commands, file reads, searches, writes and edits, web fetches, MCP tools and subagents, in every permission mode.',
      'A change of settings that would switch the hooks off in the middle of a run is blocked.',
    ],
    notEnforced: [
      'A run that starts with `--bare`, `--safe-mode`, `--setting-sources project` or `disableAllHooks` loads no user hooks. `doctor` reports the setting.',
    ],
  },
  configFolder: ({ home, cwd, env }) => resolve(cwd, env.CLAUDE_CONFIG_DIR || join(home, '.claude')),
  project: {
    folder: (root) => join(root, '.claude'),
    notice: systemMessage,
  },
  managed: MANAGED_FOLDERS,
  offSwitches: claudeOffSwitches,

  files(place, commands) {
    const inPlugin = handlersFor((mode) => commands(mode, 'plugin'));
    return [hookGroupsFile(settingsPath(place), handlersFor(commands)), ...pluginFiles(place, inPlugin)];
  },

  installedCommand(place) {
    const handler = installedHandler(readText(settingsPath(place)) ?? '', 'PreToolUse');
    return handler && (handler.args ? [handler.command, ...handler.args] : ['/bin/sh', '-c', handler.command]);
  },

  notes(place) {
    const reason = whyIgnored(place);
    if (!reason) return [];
    return [
      `Claude Code ignores all of ${settingsPath(place)} (${reason}), so the plugin in ${pluginFolder(place)} ` +
        'carries the guard. Once you have mended the file, run "checkrein activate" again.',
    ];
  },

  shellPayload: shellPayloadOf('PreToolUse', 'Bash'),
  outcome: permissionOutcome,
};
