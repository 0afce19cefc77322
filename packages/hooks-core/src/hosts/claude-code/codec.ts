import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import type { HostCodec } from '../host.ts';
import { COMMON_EVENTS, namedEvents } from '../named-events.ts';
import { optionalText } from '../payload.ts';
import { failedCallReply, permissionReply } from '../replies.ts';
import { edit, fetchUrl, other, powerShell, read, search, shell, spawn, write } from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';
import { readClaudeSettings } from './settings.ts';

const ID = 'claude-code';

const decodeTool = toolTable({
  Bash: shell('command'),
  PowerShell: powerShell,
  Read: read('file_path'),
  NotebookRead: read('notebook_path'),
  Grep: search('path', 'glob'),
  // It lists names and shows no file's content.
  Glob: other,
  Write: write('file_path', 'content'),
  Edit: edit('file_path'),
  MultiEdit: edit('file_path'),
  NotebookEdit: edit('notebook_path', 'old_source', 'new_source'),
  WebFetch: fetchUrl('url'),
  Agent: spawn('subagent_type', 'prompt'),
  Task: spawn('subagent_type', 'prompt'),
  // Their `command` is a slash command.
  SlashCommand: other,
  Skill: other,
});

const FILE_WRITERS = new Set<unknown>(['Write', 'Edit']);

const decodeEvent = namedEvents({
  id: ID,
  events: { ...COMMON_EVENTS, ConfigChange: 'config-change' },
  call: (tool, payload, cwd) => ({ action: decodeTool(tool, payload.tool_input, cwd) }),
});

export const claudeCode: HostCodec = {
  id: ID,
  asking: { prompts: true, maxHoldSeconds: MAX_HOLD_SECONDS },
  rewrites: { input: true, output: ({ failed }) => (failed ? undefined : 'in-place') },

  decode(payload) {
    const event = decodeEvent(payload);
    // CLAUDE_CONFIG_DIR moves the settings and the transcripts together.
    event.configFolder = /^(\/.+)\/projects\/[^/]+\/[^/]+$/.exec(optionalText(payload.transcript_path) ?? '')?.[1];
    // A sub-agent's calls name the main transcript, though it has its own.
    if (event.subagent && !payload.agent_transcript_path)
      event.usageFile = event.usageFile?.replace(/\.jsonl$/, () => `/subagents/agent-${event.subagent?.id}.jsonl`);
    if (event.kind === 'config-change' && payload.source !== 'skills') event.path = optionalText(payload.file_path);
    // The model is told only that the file has changed. The rest of the response is for the person's screen.
    if (event.kind === 'post-tool' && !event.failed && FILE_WRITERS.has(payload.tool_name)) event.output = undefined;
    return event;
  },

  encode: (kind, answer, event) =>
    event?.kind === 'post-tool' && event.failed ? failedCallReply(answer) : permissionReply(kind, answer),

  settingsFiles: ({ home, startFolder, configFolder = `${home}/.claude` }) => [
    `${configFolder}/settings.json`,
    `${startFolder}/.claude/settings.json`,
    `${startFolder}/.claude/settings.local.json`,
  ],

  readSettings: readClaudeSettings,
};
