import { OPENAI_CHAT } from './openai-models.ts';
import { hostFile, type RealHost } from './real-host.ts';

// The run depends on this file, which shows that OpenCode still reads it.
const CONFIG = `// My settings
{
  "model": "local/scripted", // it needs no account
  "enabled_providers": ["local"],
  "provider": {
    "local": {
      "npm": "@ai-sdk/openai-compatible",
      "options": { "baseURL": "{env:MODEL_URL}", "apiKey": "dummy-key" },
      "models": { "scripted": {} },
    },
  },
}
`;

function opencode(major: 1 | 2): RealHost {
  const program = hostFile(
    `${major === 1 ? 'opencode' : '@opencode/cli'}-${process.platform}-${process.arch}/bin/opencode`,
  );
  return {
    id: 'opencode',
    name: `OpenCode ${major}`,
    program,
    protocol: OPENAI_CHAT,
    config: { '~/.config/opencode/opencode.jsonc': CONFIG },
    shell: (command) => ({ name: major === 1 ? 'bash' : 'shell', input: { command } }),
    launch: (url) => ({
      // Without --standalone, 2.x leaves a server running.
      argv: [program, 'run', ...(major === 1 ? [] : ['--standalone']), '--auto', '--title', 'steps', 'Run the steps.'],
      env: {
        MODEL_URL: `${url}/v1`,
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
        // It tries to install its plugin package at start-up.
        npm_config_offline: 'true',
      },
    }),
  };
}

export const OPENCODE_1 = opencode(1);
export const OPENCODE_2 = opencode(2);
