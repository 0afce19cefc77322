import { OPENAI_CHAT } from './openai-models.ts';
import { hostFile, type RealHost } from './real-host.ts';

const program = hostFile('@qwen-code/qwen-code/cli.js');

const SETTINGS = `// My settings
{
  "security": { "auth": { "selectedType": "openai" } }, // a local model
  "privacy": { "usageStatisticsEnabled": false },
  "model": { "skipLoopDetection": true },
  "general": { "enableAutoUpdate": false }
}
`;

export const QWEN: RealHost = {
  id: 'qwen',
  name: 'Qwen Code',
  program,
  protocol: OPENAI_CHAT,
  config: { '~/.qwen/settings.json': SETTINGS },
  shell: (command) => ({ name: 'run_shell_command', input: { command, is_background: false } }),
  launch: (url) => ({
    argv: [process.execPath, program, '--yolo', '--prompt', 'Run the steps.'],
    env: { OPENAI_API_KEY: 'dummy-key', OPENAI_BASE_URL: `${url}/v1`, OPENAI_MODEL: 'scripted' },
  }),
};
