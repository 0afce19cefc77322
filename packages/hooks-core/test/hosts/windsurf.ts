import { PROJECT } from '../example-world.ts';
import type { HostSamples } from './samples.ts';

const event = (agent_action_name: string, tool_info: object) => ({
  agent_action_name,
  trajectory_id: 'one',
  execution_id: 'turn',
  timestamp: '2027-01-01T00:00:00Z',
  tool_info,
});

export const samples: HostSamples = {
  shell: (command_line) => event('pre_run_command', { command_line, cwd: PROJECT }),
  write: (file_path) => event('pre_write_code', { file_path, edits: [{ old_string: '', new_string: 'text' }] }),
  read: (file_path) => event('pre_read_code', { file_path }),
  others: [
    event('pre_user_prompt', { user_prompt: 'Run the tests.' }),
    event('post_run_command', { command_line: 'ls', cwd: PROJECT }),
    event('post_cascade_response', { response: 'Done.' }),
    event('post_setup_worktree', { worktree_path: '/tmp/tree' }),
  ],
  outcome: ({ exitCode }) => (exitCode === 2 ? 'blocked' : 'runs'),
};
