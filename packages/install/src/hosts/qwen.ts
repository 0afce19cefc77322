import { join, resolve } from 'node:path';
import { type HookMode, UNCHECKED_OUTPUT_MESSAGE } from '@checkrein/sdk/local';
import { failClosedCommand, hookLine, shellCommand } from '../config/shell-command.ts';
import { handlersByEvent, timeoutSeconds } from './handlers.ts';
import type { Host, Place } from './host.ts';
import { shellPayloadOf, systemMessage } from './named-events.ts';
import { systemFolder } from './places.ts';
import { disablingFiles, settingsFile, settingsPaths } from './settings-files.ts';
import { installedShellHook, outcomeByExitCode, startUpScriptProblems } from './shell-hooks.ts';

const EVENTS: Record<string, HookMode> = {
  PreToolUse: 'blocking',
  PostToolUse: 'output',
  UserPromptSubmit: 'passive',
  Stop: 'passive',
  PostToolUseFailure: 'passive',
  SubagentStop: 'passive',
  SessionEnd: 'passive',
  SessionStart: 'passive',
};

/** After a call, Qwen ignores a hook's exit code. Only this reply keeps the output from the model. */
const WITHHOLD = shellCommand([
  'echo',
  JSON.stringify({ continue: false, stopReason: UNCHECKED_OUTPUT_MESSAGE.replaceAll('"', '') }),
]);

const MANAGED_FOLDERS = { linux: '/etc/qwen-code', darwin: '/Library/Application Support/QwenCode' };

const hooksPath = ({ folder }: Place) => join(folder, 'settings.json');

export const qwen: Host = {
  id: 'qwen',
  name: 'Qwen Code',
  program: 'qwen',
  manual: {
    ranVersion: '0.15.10',
    installedIn: '`~/.qwen/settings.json`',
    onAsk: 'held for `checkrein approve`',
    onFailure: 'blocked',
    enforced: ['Shell commands, file reads, searches, writes and edits, web fetches, MCP tools and subagents.'],
    notEnforced: [
      'A run with `--bare`, `--safe-mode` or `disableAllHooks` loads no hooks. `doctor` reports the setting.',
      'A run with `BASH_ENV` set, whose script can replace any hook. `doctor` reports the variable.',
    ],
  },
  configFolder: ({ home, cwd, env }) =>
    resolve(
      cwd,
      (env.QWEN_HOME || '~/.qwen').replace(/^~(?=\/|$)/, () => home),
    ),
  project: { folder: (root) => join(root, '.qwen'), notice: systemMessage },
  managed: MANAGED_FOLDERS,

  files(place, commands) {
    const handlers = handlersByEvent(EVENTS, (mode) => ({
      type: 'command',
      command:
        mode === 'output' ? `${hookLine(commands(mode))} || ${WITHHOLD}` : failClosedCommand(commands(mode), mode),
      // Newer versions count in seconds, and still read 1000 or more as milliseconds.
      timeout: timeoutSeconds(mode) * 1000,
    }));
    return [settingsFile('Qwen Code', hooksPath(place), handlers)];
  },

  offSwitches: (place, site) => [
    ...disablingFiles(
      settingsPaths(site, { user: place.userFolder, project: '.qwen', system: systemFolder(MANAGED_FOLDERS) }),
    ),
    ...startUpScriptProblems(site),
  ],

  installedCommand: (place) => installedShellHook(hooksPath(place), 'PreToolUse'),
  notes: () => [],
  shellPayload: shellPayloadOf('PreToolUse', 'run_shell_command'),
  outcome: outcomeByExitCode,
};
