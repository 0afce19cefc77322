import { join } from 'node:path';
import type { HookMode } from '@checkrein/sdk/local';
import { checkedFile } from '../config/config-file.ts';
import { hookListFile } from '../config/hook-groups.ts';
import { assertReadBy } from '../config/json-text.ts';
import { failClosedCommand } from '../config/shell-command.ts';
import { handlersByEvent } from './handlers.ts';
import type { Host, Place } from './host.ts';
import { installedShellHook, outcomeByExitCode, startUpScriptProblems } from './shell-hooks.ts';

const EVENTS: Record<string, HookMode> = {
  pre_run_command: 'blocking',
  pre_read_code: 'blocking',
  pre_write_code: 'blocking',
  pre_mcp_tool_use: 'blocking',
  pre_user_prompt: 'passive',
};

const hooksPath = ({ folder }: Place) => join(folder, 'hooks.json');

export const windsurf: Host = {
  id: 'windsurf',
  name: 'Windsurf',
  program: 'windsurf',
  manual: {
    installedIn: '`~/.codeium/windsurf/hooks.json`',
    onAsk: 'held for `checkrein approve`',
    onFailure: 'blocked',
    enforced: ["The Cascade agent's shell commands, file reads and writes, and MCP tools."],
    notEnforced: [
      'Web fetches and searches, which fire no hook.',
      'Agents other than Cascade, such as Devin Local, and the JetBrains plugin.',
      'Windsurf documents no timeout for hooks, so a call is held for 20 seconds at most. Approve it later and retry.',
    ],
  },
  configFolder: ({ home }) => join(home, '.codeium', 'windsurf'),
  project: { folder: (root) => join(root, '.windsurf'), notice: (message) => message },
  managed: { linux: '/etc/windsurf', darwin: '/Library/Application Support/Windsurf' },

  files(place, commands) {
    const handlers = handlersByEvent(EVENTS, (mode) => ({
      // Hooks start in the workspace's root, which no payload names.
      command: failClosedCommand(commands(mode), mode, '"$PWD"'),
      show_output: true,
    }));
    return [
      checkedFile(hookListFile(hooksPath(place), handlers), (text) =>
        assertReadBy('Windsurf', text, { comments: false }),
      ),
    ];
  },

  installedCommand: (place) => installedShellHook(hooksPath(place), 'pre_run_command'),
  offSwitches: (_, site) => startUpScriptProblems(site),
  notes: () => [],
  shellPayload: ({ command, session, cwd }) => ({
    agent_action_name: 'pre_run_command',
    trajectory_id: session,
    tool_info: { command_line: command, cwd },
  }),
  outcome: outcomeByExitCode,
};
