import { captured, type HostSamples, permissionOf, toolCalls } from './samples.ts';

const call = toolCalls(captured('claude-code', /^PreToolUse-Bash\./)[0]);

export const samples: HostSamples = {
  shell: (command) => call('Bash', { command }),
  write: (file_path) => call('Write', { file_path, content: 'text' }),
  read: (file_path) => call('Read', { file_path }),
  others: captured('claude-code', /^(?!PreToolUse)/),
  outcome: ({ exitCode, stdout }) => (exitCode === 2 ? 'blocked' : permissionOf(stdout) === 'ask' ? 'prompts' : 'runs'),
};
