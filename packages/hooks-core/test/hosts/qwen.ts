import { PROJECT } from '../example-world.ts';
import { samples as claudeCode } from './claude-code.ts';
import { type HostSamples, toolCalls } from './samples.ts';

const event = (hook_event_name: string) => ({ session_id: 'one', cwd: PROJECT, hook_event_name });

export const call = toolCalls({ ...event('PreToolUse'), permission_mode: 'yolo', tool_use_id: 'toolu_1' });

export const samples: HostSamples = {
  shell: (command) => call('run_shell_command', { command, is_background: false }),
  write: (file_path) => call('write_file', { file_path, content: 'text' }),
  read: (file_path) => call('read_file', { file_path }),
  others: ['PostToolUse', 'UserPromptSubmit', 'SessionStart', 'SessionEnd', 'SubagentStop', 'Stop'].map(event),
  outcome: claudeCode.outcome,
};
