import { captured, type HostSamples, toolCalls } from './samples.ts';

export const call = toolCalls(captured('gemini', /^BeforeTool-run_shell_command\./)[0]);

export const samples: HostSamples = {
  shell: (command) => call('run_shell_command', { command }),
  write: (file_path) => call('write_file', { file_path, content: 'text' }),
  read: (file_path) => call('read_file', { file_path }),
  others: captured('gemini', /^(?!BeforeTool)/),
  outcome({ exitCode, stdout, stderr }) {
    // Valid JSON wins over the exit code.
    if (!stdout) return exitCode >= 2 && stderr.trim() ? 'blocked' : 'runs';
    const { decision } = JSON.parse(stdout);
    if (decision === 'ask') throw new Error('A headless Gemini CLI hangs on an ask');
    return decision === 'deny' ? 'blocked' : 'runs';
  },
};
