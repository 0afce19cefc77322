import { captured, type HostSamples } from './samples.ts';

const [base] = captured('cline', /^tool_call/);

export const call = (name: string, input: unknown) => ({ ...base, tool_call: { id: 'call-1', name, input } });

/** Written from the editor extension's source, not captured. */
export const extensionEvent = (hookName: string, fields = {}) => ({
  hookName,
  taskId: 'task-1',
  workspaceRoots: ['/home/dev/project'],
  ...fields,
});

export const samples: HostSamples = {
  shell: (command) => call('run_commands', { commands: [command] }),
  write: (path) => call('editor', { path, new_text: 'text' }),
  read: (path) => call('read_files', { files: [{ path }] }),
  others: [
    extensionEvent('PostToolUse', { postToolUse: { toolName: 'read_file', parameters: { path: 'a' } } }),
    ...['TaskStart', 'UserPromptSubmit', 'PreCompact', 'agent_start', 'session_shutdown'].map((name) =>
      extensionEvent(name),
    ),
  ],
  needsExplicitAllow: true,
  outcome: ({ stdout }) => (JSON.parse(stdout || '{}').cancel === true ? 'blocked' : 'runs'),
};
