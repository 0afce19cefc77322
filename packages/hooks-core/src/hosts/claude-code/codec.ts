import type { HookAnswer, HookContext, HookEvent, HookOutput, HostCodec } from '../host.ts';
import { type Fields, optionalText, PayloadError, requiredText } from '../payload.ts';
import { readClaudeSettings } from './settings.ts';
import { decodeTool } from './tools.ts';

const ID = 'claude-code';

const PLAIN_EVENTS = new Map<string, Exclude<HookEvent['kind'], 'pre-tool'>>([
  ['UserPromptSubmit', 'prompt'],
  ['SessionStart', 'session-start'],
  ['SessionEnd', 'session-end'],
  ['SubagentStart', 'subagent-start'],
  ['SubagentStop', 'subagent-stop'],
  ['Stop', 'stop'],
  ['PermissionRequest', 'other'],
  ['PermissionDenied', 'other'],
]);

const SILENCE: HookOutput = { exitCode: 0, stdout: '', stderr: '' };

function contextOf({ session_id, cwd, transcript_path }: Fields): HookContext {
  return {
    session: optionalText(session_id) ?? '',
    cwd: typeof cwd === 'string' && cwd.startsWith('/') ? cwd : undefined,
    // CLAUDE_CONFIG_DIR moves the settings and the transcripts together.
    configFolder: /^(\/.+)\/projects\/[^/]+\/[^/]+$/.exec(optionalText(transcript_path) ?? '')?.[1],
  };
}

function decodeCall(payload: Fields, context: HookContext): HookEvent {
  const { session, cwd } = context;
  const tool = requiredText(payload, 'tool_name');
  if (tool === '') throw new PayloadError('"tool_name" is empty');
  if (cwd === undefined) throw new PayloadError('"cwd" is missing or is not an absolute POSIX path');
  const subagent = optionalText(payload.agent_id);
  const who = subagent ? { agent: `${ID}/${optionalText(payload.agent_type) ?? subagent}`, parent: ID } : { agent: ID };
  const call = { ...who, session, cwd, tool, action: decodeTool(tool, payload.tool_input, cwd) };
  return { kind: 'pre-tool', ...context, call, callId: optionalText(payload.tool_use_id) };
}

function decisionFields(kind: HookEvent['kind'], { decision, message }: HookAnswer): object {
  // An explicit "allow" would skip the host's own permission prompt.
  if (decision === 'allow') return {};
  if (kind !== 'pre-tool') return { decision: 'block', reason: message };
  const fields =
    decision === 'warn'
      ? { additionalContext: message }
      : { permissionDecision: decision, permissionDecisionReason: message };
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } };
}

export const claudeCode: HostCodec = {
  id: ID,

  decode(payload) {
    const name = requiredText(payload, 'hook_event_name');
    const context = contextOf(payload);
    if (name === 'PreToolUse') return decodeCall(payload, context);
    if (name === 'PostToolUse' || name === 'PostToolUseFailure') {
      return { kind: 'post-tool', ...context, callId: optionalText(payload.tool_use_id) };
    }
    if (name === 'ConfigChange') {
      const path = payload.source === 'skills' ? undefined : optionalText(payload.file_path);
      return { kind: 'config-change', ...context, path };
    }
    const kind = PLAIN_EVENTS.get(name);
    if (!kind && 'tool_input' in payload) throw new PayloadError('it holds a tool call under an unknown event name');
    return { kind: kind ?? 'other', ...context };
  },

  encode(kind, answer) {
    const { decision, message, notice } = answer;
    if (decision === 'allow' && !notice) return SILENCE;
    const stdout = JSON.stringify({ ...decisionFields(kind, answer), systemMessage: notice });
    // Exit code 2 holds even when something else has printed to standard output.
    return decision === 'deny' ? { exitCode: 2, stdout, stderr: `${message}\n` } : { exitCode: 0, stdout, stderr: '' };
  },

  settingsFiles: ({ home, startFolder, configFolder = `${home}/.claude` }) => [
    `${configFolder}/settings.json`,
    `${startFolder}/.claude/settings.json`,
    `${startFolder}/.claude/settings.local.json`,
  ],

  readSettings: readClaudeSettings,
};
