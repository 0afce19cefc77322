import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { HookMode } from '@checkrein/sdk/local';
import { failClosedCommand, hookLine } from '../../config/shell-command.ts';
import { endsATurn, handlersByEvent, timeoutSeconds } from '../handlers.ts';
import type { Host, Place } from '../host.ts';
import { shellPayloadOf, systemMessage } from '../named-events.ts';
import { installedShellHook, outcomeByExitCode } from '../shell-hooks.ts';
import { codexHooksFile } from './hooks-file.ts';
import { codexOffSwitches, requirementsFile, SYSTEM_FOLDER } from './switches.ts';
import { trustFile } from './trust.ts';

const EVENTS: Record<string, HookMode> = {
  PreToolUse: 'blocking',
  PostToolUse: 'output',
  UserPromptSubmit: 'passive',
  Stop: 'passive',
  SessionStart: 'passive',
  SubagentStart: 'passive',
  SubagentStop: 'passive',
};

const hooksPath = ({ folder }: Place) => join(folder, 'hooks.json');

export const codex: Host = {
  id: 'codex',
  name: 'Codex',
  program: 'codex',
  manual: {
    ranVersion: '0.177.4',
    installedIn: "`~/.codex/hooks.json`, with the trust in Checkrein's own hooks recorded in `~/.codex/config.toml`",
    onAsk: 'held for `checkrein approve`',
    onFailure: 'blocked',
    enforced: [
      'Shell commands, patches, image reads, MCP tools and subagents, in every approval mode and in code mode.',
      'Codex shows no hook what the agent types into a running program. So starting a shell, a REPL or a database client with no command [asks](rules.md#interactive-session).',
    ],
    notEnforced: [
      'What is typed into a running program: one that you approved, or one that Checkrein does not know to take commands.',
      'Hosted web search, which fires no hook.',
      'Codex skips a hook in silence once it loses trust, as when another hook is put ahead of it. `doctor` reports that, and `doctor --fix` repairs it.',
      'A run with `--disable hooks`, `--ignore-user-config` or `features.hooks = false`, except in managed scope. `doctor` reports the setting.',
      'A run with `BASH_ENV` set, whose script can replace any hook. `doctor` reports the variable.',
    ],
  },
  configFolder: ({ home, cwd, env }) => resolve(cwd, env.CODEX_HOME || join(home, '.codex')),
  project: { folder: (root) => join(root, '.codex'), notice: systemMessage },
  managed: { linux: SYSTEM_FOLDER, darwin: SYSTEM_FOLDER },

  files(place, commands) {
    const handlers = handlersByEvent(EVENTS, (mode, event) => ({
      type: 'command',
      command: endsATurn(event) ? failClosedCommand(commands(mode), mode) : hookLine(commands(mode)),
      timeout: timeoutSeconds(mode),
      ...(mode === 'blocking' && { onFailure: 'block' }),
    }));
    const hooks = codexHooksFile(hooksPath(place), handlers);
    // Managed hooks need no trust.
    if (place.scope === 'managed') return [hooks, requirementsFile(place.folder)];
    return [hooks, trustFile(join(place.userFolder, 'config.toml'), hooks)];
  },

  // Codex uses the account's shell. The command is plain enough for any.
  installedCommand: (place) =>
    installedShellHook(hooksPath(place), 'PreToolUse', existsSync('/bin/bash') ? '/bin/bash' : '/bin/sh'),
  offSwitches: codexOffSwitches,
  notes: () => [],
  shellPayload: shellPayloadOf('PreToolUse', 'Bash'),
  outcome: outcomeByExitCode,
};
