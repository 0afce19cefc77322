import { hostFile, type RealHost } from './real-host.ts';
import type { ModelProtocol } from './scripted-model.ts';

interface Request {
  contents: { parts: { functionResponse?: { response: { output?: string; error?: string } } }[] }[];
  tools?: unknown[];
}

const GENERATE_CONTENT: ModelProtocol<Request> = {
  path: /:streamGenerateContent$/,
  resultsIn: ({ contents }) =>
    contents
      .flatMap(({ parts }) => parts.flatMap((part) => part.functionResponse?.response ?? []))
      .map(({ output = '', error }) => ({ text: error ?? output, isError: error !== undefined })),
  turn(_, __, call) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: 'done' };
    const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }];
    return [`data: ${JSON.stringify({ candidates, usageMetadata: { totalTokenCount: 120 } })}`];
  },
};

const program = hostFile('@google/gemini-cli/bundle/gemini.js');

const SETTINGS = `// My settings
{
  "security": { "auth": { "selectedType": "gemini-api-key" } }, // it does not start without this
  "privacy": { "usageStatisticsEnabled": false },
  "model": { "disableLoopDetection": true },
  "general": { "enableAutoUpdate": false, "enableAutoUpdateNotification": false }
}
`;

export const GEMINI: RealHost = {
  id: 'gemini',
  name: 'Gemini CLI',
  program,
  protocol: GENERATE_CONTENT,
  config: { '~/.gemini/settings.json': SETTINGS },
  shell: (command) => ({ name: 'run_shell_command', input: { command } }),
  launch: (url) => ({
    // A named model keeps automatic routing out of the run.
    argv: [process.execPath, program, '--yolo', '--model', 'gemini-2.5-flash', '--prompt', 'Run the steps.'],
    env: { GEMINI_API_KEY: 'dummy-key', GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
  }),
};
