import { join, resolve } from 'node:path';
import type { HookMode } from '@checkrein/sdk/local';
import { ownJsonFile } from '../config/config-file.ts';
import type { Site } from '../site.ts';
import { handlersByEvent, timeoutSeconds } from './handlers.ts';
import type { Host, Place } from './host.ts';
import { permissionOutcome } from './named-events.ts';
import { projectRoot } from './places.ts';
import { disablingFiles, readJson } from './settings-files.ts';
import { valueAt } from './value-at.ts';

const EVENTS: Record<string, HookMode> = {
  preToolUse: 'blocking',
  postToolUse: 'output',
  userPromptSubmitted: 'passive',
  postToolUseFailure: 'passive',
  sessionStart: 'passive',
  subagentStop: 'passive',
  sessionEnd: 'passive',
};

// A file of our own: a comment in a shared one would void it, and the user's settings can switch their inline hooks off.
const hooksPath = ({ scope, folder }: Place) =>
  join(folder, scope === 'managed' ? 'policy.d' : 'hooks', 'checkrein.json');

const PROJECT_SETTINGS = ['.github/copilot', '.claude'].flatMap((folder) =>
  ['settings.json', 'settings.local.json'].map((name) => join(folder, name)),
);

function offSwitches({ scope, userFolder }: Place, { home, cwd }: Site): string[] {
  if (scope === 'managed') return [];
  // The home's `.claude` holds Claude Code's user settings, which Copilot does not read.
  const projects = [...new Set([cwd, projectRoot(cwd)])].filter((folder) => folder !== home);
  const files = projects.flatMap((project) => PROJECT_SETTINGS.map((name) => join(project, name)));
  // In the user's settings the switch spares the user's own hook files.
  if (scope === 'project') files.push(join(userFolder, 'settings.json'));
  return disablingFiles(files);
}

export const copilot: Host = {
  id: 'copilot',
  name: 'Copilot CLI',
  program: 'copilot',
  manual: {
    ranVersion: '1.0.102',
    installedIn: '`~/.copilot/hooks/checkrein.json`',
    onAsk: "the host's own prompt; refused when headless",
    onFailure: 'blocked',
    enforced: [
      'Shell commands, file reads, searches, writes, edits and patches, web fetches, MCP tools and subagents, also under `--yolo`.',
      "Copilot also runs a project's Claude Code hooks. Such a call still gets one decision and one ledger entry.",
    ],
    notEnforced: [
      "`disableAllHooks` in a trusted project's Copilot or Claude Code settings stops the user's hooks. `doctor` reports it. By Copilot's documentation, managed scope outlasts it.",
      "A project's own hook can rewrite a call after Checkrein has passed it.",
    ],
  },
  configFolder: ({ home, cwd, env }) => resolve(cwd, env.COPILOT_HOME || join(home, '.copilot')),
  project: {
    folder: (root) => join(root, '.github'),
    notice: (message) => JSON.stringify({ additionalContext: message }),
  },
  managed: { linux: '/etc/github-copilot', darwin: '/etc/github-copilot' },
  offSwitches,

  files(place, commands) {
    const hooks = handlersByEvent(EVENTS, (mode) => {
      // With `exec` the host starts no shell, which is faster and out of reach of BASH_ENV.
      const [exec, ...args] = commands(mode);
      return [{ type: 'command', exec, args, timeoutSec: timeoutSeconds(mode) }];
    });
    return [ownJsonFile(hooksPath(place), { version: 1, hooks })];
  },

  installedCommand(place) {
    const handler = valueAt(readJson(hooksPath(place)), 'hooks', 'preToolUse', '0');
    return handler ? ['exec', 'args'].flatMap((key) => valueAt(handler, key)).map(String) : undefined;
  },

  notes: ({ scope }) =>
    scope === 'project' ? ["Copilot CLI runs a project's hooks only in a folder that you trust."] : [],

  shellPayload: ({ command, session, cwd }) => ({ sessionId: session, cwd, toolName: 'bash', toolArgs: { command } }),

  outcome: permissionOutcome,
};
