import { type HostSamples, PLUGIN_CALL, PLUGIN_OTHERS, pluginOutcome, toolCalls } from './samples.ts';

const call = toolCalls({ ...PLUGIN_CALL, major: 1 });

export const samples: HostSamples = {
  shell: (command) => call('bash', { command }),
  write: (filePath) => call('write', { filePath, content: 'text' }),
  read: (filePath) => call('read', { filePath }),
  others: PLUGIN_OTHERS,
  outcome: pluginOutcome,
};
