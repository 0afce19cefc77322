import { captured, type HostSamples } from './samples.ts';

const [base] = captured('copilot', /^preToolUse-bash\./);
const call = (toolName: string, toolArgs: unknown) => ({ ...base, toolName, toolArgs });

export const samples: HostSamples = {
  shell: (command) => call('bash', { command }),
  write: (path) => call('create', { path, file_text: 'text' }),
  read: (path) => call('view', { path }),
  others: captured('copilot', /^(?!preToolUse|pascal\.PreToolUse)/),
  outcome({ exitCode, stdout }) {
    const { permissionDecision } = JSON.parse(stdout || '{}');
    if (exitCode !== 0 || permissionDecision === 'deny') return 'blocked';
    return permissionDecision === 'ask' ? 'prompts' : 'runs';
  },
};
