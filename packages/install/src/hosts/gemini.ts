import { join, resolve } from 'node:path';
import type { HookMode } from '@checkrein/sdk/local';
import { ownJsonFile } from '../config/config-file.ts';
import { hookGroupsOf } from '../config/hook-groups.ts';
import { failClosedCommand } from '../config/shell-command.ts';
import { geminiOffSwitches, MANAGED_FOLDERS, NAME } from './gemini-switches.ts';
import { handlersByEvent, timeoutSeconds } from './handlers.ts';
import type { Host, Place } from './host.ts';
import { shellPayloadOf, systemMessage } from './named-events.ts';
import { settingsFile } from './settings-files.ts';
import { installedShellHook, outcomeByExitCode } from './shell-hooks.ts';

const EVENTS: Record<string, HookMode> = {
  BeforeTool: 'blocking',
  AfterTool: 'output',
  BeforeAgent: 'passive',
  AfterAgent: 'passive',
  SessionStart: 'passive',
  SessionEnd: 'passive',
};

/** In a folder that the user has not trusted, tools run and the hooks in their settings do not. An extension's do. */
const extensionFolder = ({ folder }: Place) => join(folder, 'extensions', NAME);

const hooksPath = (place: Place) =>
  place.scope === 'user' ? join(extensionFolder(place), 'hooks', 'hooks.json') : join(place.folder, 'settings.json');

export const gemini: Host = {
  id: 'gemini',
  name: 'Gemini CLI',
  program: 'gemini',
  manual: {
    ranVersion: '0.72.0',
    installedIn: '`~/.gemini/extensions/checkrein/`, since only the hooks of an extension run in an untrusted folder',
    onAsk: 'held for `checkrein approve`',
    onFailure: 'blocked',
    enforced: [
      'Shell commands, file reads, searches, writes and edits, each URL in a web fetch, MCP tools and subagents, in every approval mode.',
    ],
    notEnforced: [
      'A file named with `@` in a prompt reaches the model with no hook.',
      "A subagent's calls are checked, but the ledger cannot tell them from the main agent's.",
      'A run whose `-e` flag leaves the extension out, or whose settings disable it or its hooks. `doctor` reports the settings.',
      'A run with `BASH_ENV` set, whose script can replace any hook. `doctor` reports the variable.',
    ],
  },
  configFolder: ({ home, cwd, env }) => resolve(cwd, env.GEMINI_CLI_HOME || home, '.gemini'),
  project: { folder: (root) => join(root, '.gemini'), notice: systemMessage },
  managed: MANAGED_FOLDERS,

  files(place, commands) {
    const handlers = handlersByEvent(EVENTS, (mode) => ({
      type: 'command',
      name: NAME,
      command: failClosedCommand(commands(mode), mode),
      timeout: timeoutSeconds(mode) * 1000,
    }));
    if (place.scope !== 'user') return [settingsFile('Gemini CLI', hooksPath(place), handlers)];
    return [
      ownJsonFile(join(extensionFolder(place), 'gemini-extension.json'), { name: NAME, version: '1.0.0' }),
      ownJsonFile(hooksPath(place), hookGroupsOf(handlers)),
    ];
  },

  installedCommand: (place) => installedShellHook(hooksPath(place), 'BeforeTool'),
  offSwitches: geminiOffSwitches,
  notes: ({ scope }) =>
    scope === 'user' ? [] : ['Gemini CLI runs these hooks only in a folder that the user trusts.'],
  shellPayload: shellPayloadOf('BeforeTool', 'run_shell_command'),
  outcome: outcomeByExitCode,
};
