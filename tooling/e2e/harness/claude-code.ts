import { ANTHROPIC_MESSAGES } from './anthropic-model.ts';
import { CLAUDE_SETTINGS } from './claude-hook.ts';
import { hostFile, type RealHost } from './real-host.ts';

const program = hostFile(`@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`);

/** The host refuses its bypass mode to root, who gets the tools approved instead. */
const PERMISSIONS =
  process.getuid?.() === 0
    ? ['--allowedTools', 'Bash,Read,Write,Edit', '--permission-mode', 'acceptEdits']
    : ['--permission-mode', 'bypassPermissions'];

export const CLAUDE_CODE: RealHost = {
  id: 'claude-code',
  name: 'Claude Code',
  program,
  protocol: ANTHROPIC_MESSAGES,
  config: { [CLAUDE_SETTINGS]: '{\r\n\t"model": "opus"\r\n}\r\n' },
  shell: (command) => ({ name: 'Bash', input: { command } }),
  launch: (url) => ({
    argv: [program, '-p', 'Run the steps.', ...PERMISSIONS],
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'dummy-key', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
  }),
};
