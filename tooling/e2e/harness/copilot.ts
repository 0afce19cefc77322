import { fileURLToPath } from 'node:url';
import { OPENAI_CHAT } from './openai-models.ts';
import { hostFile, type RealHost } from './real-host.ts';

const program = hostFile(`@github/copilot-${process.platform}-${process.arch}/copilot`);

/** Copilot unpacks 240 MB into its cache, which the runs therefore share. */
const CACHE = fileURLToPath(new URL('../../../.cache/copilot', import.meta.url));

const SETTINGS = `// My settings
{
  // It leaves a mark, which shows that the file is still read.
  "hooks": { "preToolUse": [{ "type": "command", "bash": "touch own-hook-ran" }] }
}
`;

export const COPILOT: RealHost = {
  id: 'copilot',
  name: 'Copilot CLI',
  program,
  protocol: OPENAI_CHAT,
  config: { '~/.copilot/settings.json': SETTINGS },
  shell: (command) => ({ name: 'bash', input: { command, description: 'A step' } }),
  launch: (url) => ({
    argv: [program, '--yolo', '--no-auto-update', '--prompt', 'Run the steps.'],
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: 'dummy-key',
      COPILOT_MODEL: 'scripted',
      // It trusts the folder, so that the project's hooks run too.
      COPILOT_ALLOW_ALL: 'true',
      XDG_CACHE_HOME: CACHE,
    },
  }),
};
