import type { HookAnswer, HookEvent, HookOutput, HostCodec } from '../host.ts';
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

function decodeCall(payload: Fields, session: string, cwd: string | undefined): HookEvent {
  const tool = requiredText(payload, 'tool_name');
  if (tool === '') throw new PayloadError('"tool_name" is empty');
  if (cwd === undefined) throw new PayloadError('"cwd" is missing or is not an absolute POSIX path');
  const subagent = optionalText(payload.agent_id);
  const who = subagent ? { agent: `${ID}/${optionalText(payload.agent_type) ?? subagent}`, parent: ID } : { agent: ID };
  const call = { ...who, session, cwd, tool, action: decodeTool(tool, payload.tool_input, cwd) };
  return { kind: 'pre-tool', session, cwd, call, callId: optionalText(payload.tool_use_id) };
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
    const session = optionalText(payload.session_id) ?? '';
    const cwd = typeof payload.cwd === 'string' && payload.cwd.startsWith('/') ? payload.cwd : undefined;
    if (name === 'PreToolUse') return decodeCall(payload, session, cwd);
    if (name === 'PostToolUse' || name === 'PostToolUseFailure') {
      return { kind: 'post-tool', session, cwd, callId: optionalText(payload.tool_use_id) };
    }
    if (name === 'ConfigChange') {
      const path = payload.source === 'skills' ? undefined : optionalText(payload.file_path);
      return { kind: 'config-change', session, cwd, path };
    }
    const kind = PLAIN_EVENTS.get(name);
    if (!kind && 'tool_input' in payload) throw new PayloadError('it holds a tool call under an unknown event name');
    return { kind: kind ?? 'other', session, cwd };
  },

  encode(kind, answer) {
    const { decision, message, notice } = answer;
    if (decision === 'allow' && !notice) return SILENCE;
    const stdout = JSON.stringify({ ...decisionFields(kind, answer), systemMessage: notice });
    // Exit code 2 holds even when something else has printed to standard output.
    return decision === 'deny' ? { exitCode: 2, stdout, stderr: `${message}\n` } : { exitCode: 0, stdout, stderr: '' };
  },

  settingsFiles: (home, folder) => [
    `${home}/.claude/settings.json`,
    `${folder}/.claude/settings.json`,
    `${folder}/.claude/settings.local.json`,
  ],

  readSettings: readClaudeSettings,
};
