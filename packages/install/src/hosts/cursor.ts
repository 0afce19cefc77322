import { join } from 'node:path';
import type { HookMode } from '@checkrein/sdk/local';
import type { ConfigFile } from '../config/config-file.ts';
import { hookListFile } from '../config/hook-groups.ts';
import { append, member, parseObject } from '../config/json-text.ts';
import { shellCommand } from '../config/shell-command.ts';
import { handlersByEvent, timeoutSeconds } from './handlers.ts';
import type { Host, Place } from './host.ts';
import { installedShellHook, outcomeByExitCode, startUpScriptProblems } from './shell-hooks.ts';

// `preToolUse` sees every tool, so the events for one kind of tool would only start the hook twice.
const EVENTS: Record<string, HookMode> = {
  preToolUse: 'blocking',
  postToolUse: 'passive',
  beforeSubmitPrompt: 'passive',
  sessionStart: 'passive',
  sessionEnd: 'passive',
};

const hooksPath = ({ folder }: Place) => join(folder, 'hooks.json');

/** Cursor loads no file that lacks a version. */
function withVersion(file: ConfigFile): ConfigFile {
  return {
    ...file,
    withGuard(original) {
      const text = file.withGuard(original) ?? '';
      const root = parseObject(text);
      return root && !member(root, 'version') ? append(text, root, 1, 'version') : text;
    },
  };
}

export const cursor: Host = {
  id: 'cursor',
  name: 'Cursor',
  program: 'cursor',
  manual: {
    installedIn: '`~/.cursor/hooks.json`',
    onAsk: 'held for `checkrein approve`',
    onFailure: 'blocked',
    enforced: [
      "The agent's shell commands, file reads, searches, writes and deletions, MCP tools and subagents.",
      "Cursor also runs Claude Code's hooks. Such a call still gets one decision and one ledger entry.",
    ],
    notEnforced: [
      "Claude Code's hook alone is no guard for Cursor, whose documentation has no `args` for a hook. Activate both.",
      'Tab completions, and cloud agents, which load no user hooks.',
      'Cursor needs an explicit "allow" from a hook that fails closed. By its users\' reports its own approval step still follows.',
    ],
  },
  configFolder: ({ home }) => join(home, '.cursor'),
  project: {
    folder: (root) => join(root, '.cursor'),
    notice: (message) => JSON.stringify({ permission: 'allow', user_message: message }),
  },
  managed: { linux: '/etc/cursor', darwin: '/Library/Application Support/Cursor' },

  files(place, commands) {
    const handlers = handlersByEvent(EVENTS, (mode) => ({
      // `failClosed` covers a hook that is gone, so the shell need not stay to watch it.
      command: shellCommand(commands(mode)),
      timeout: timeoutSeconds(mode),
      ...(mode === 'blocking' && { failClosed: true }),
    }));
    return [withVersion(hookListFile(hooksPath(place), handlers))];
  },

  installedCommand: (place) => installedShellHook(hooksPath(place), 'preToolUse'),
  offSwitches: (_, site) => startUpScriptProblems(site),
  notes: ({ scope }) =>
    scope === 'project' ? ["Cursor runs a project's hooks only in a workspace that you trust."] : [],
  shellPayload: ({ command, session, cwd }) => ({
    hook_event_name: 'preToolUse',
    conversation_id: session,
    workspace_roots: [cwd],
    tool_name: 'Shell',
    tool_input: { command },
  }),
  outcome: outcomeByExitCode,
};
