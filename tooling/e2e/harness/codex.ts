import { OPENAI_RESPONSES } from './openai-models.ts';
import { hostFile, type RealHost } from './real-host.ts';

const program = hostFile('@openai/codex/bin/codex.js');

// The run depends on this file, which shows that Codex still reads it.
const CONFIG = `# My settings
model = "gpt-5.5" # the one with plain tools
model_provider = "scripted"

[analytics]
enabled = false

[features]
plugins = false # it would fetch their catalogue
# The end`;

export const CODEX: RealHost = {
  id: 'codex',
  name: 'Codex',
  program,
  protocol: OPENAI_RESPONSES,
  config: {
    '~/.codex/config.toml': CONFIG,
    '~/.codex/hooks.json': '{\n\t"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "true"}]}]}\n}\n',
  },
  shell: (cmd) => ({ name: 'exec_command', input: { cmd } }),
  launch(url) {
    const provider = `model_providers.scripted={name="scripted",base_url="${url}/v1",wire_api="responses"}`;
    const options = ['--dangerously-bypass-approvals-and-sandbox', '-c', provider];
    return { argv: [process.execPath, program, 'exec', ...options, 'Run the steps.'], env: {} };
  },
};
