// Written from Cursor's documentation, not captured.
import { type HostSamples, toolCalls } from './samples.ts';

export const COMMON = {
  conversation_id: 'conversation-1',
  generation_id: 'generation-1',
  cursor_version: '3.1.0',
  workspace_roots: ['/home/dev/project'],
};

export const call = toolCalls({ ...COMMON, hook_event_name: 'preToolUse', cwd: '', tool_use_id: 'call-1' });

export const samples: HostSamples = {
  shell: (command) => call('Shell', { command }),
  write: (file_path) => call('Write', { file_path, content: 'text' }),
  read: (file_path) => call('Read', { file_path }),
  others: [
    { ...call('Shell', { command: 'ls' }), hook_event_name: 'postToolUse', tool_output: '{}' },
    ...['sessionStart', 'beforeSubmitPrompt', 'subagentStart', 'afterFileEdit', 'stop'].map((hook_event_name) => ({
      ...COMMON,
      hook_event_name,
    })),
  ],
  needsExplicitAllow: true,
  outcome({ exitCode, stdout }) {
    const { permission } = JSON.parse(stdout || '{}');
    return exitCode !== 0 || permission === 'deny' || !permission ? 'blocked' : 'runs';
  },
};
