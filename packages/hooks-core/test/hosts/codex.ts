import { captured, type HostSamples, toolCalls } from './samples.ts';

const call = toolCalls(captured('codex', /^PreToolUse-Bash\./)[0]);

export const samples: HostSamples = {
  shell: (command) => call('Bash', { command }),
  write: (path) => call('apply_patch', { command: `*** Begin Patch\n*** Add File: ${path}\n+text\n*** End Patch\n` }),
  read: (path) => call('view_image', { path }),
  others: captured('codex', /^(?!PreToolUse)/),
  outcome: ({ exitCode, stderr }) => (exitCode === 2 && stderr.trim() ? 'blocked' : 'runs'),
};
