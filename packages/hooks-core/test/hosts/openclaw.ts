import { type HostSamples, PLUGIN_CALL, PLUGIN_OTHERS, pluginOutcome, toolCalls } from './samples.ts';

const call = toolCalls(PLUGIN_CALL);

export const samples: HostSamples = {
  shell: (command) => call('exec', { command }),
  write: (path) => call('write', { path, content: 'text' }),
  read: (path) => call('read', { path }),
  others: PLUGIN_OTHERS,
  outcome: pluginOutcome,
};
