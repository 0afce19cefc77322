import { fieldsIn, isFields, optionalText } from '../hosts/payload.ts';
import type { RecordReader } from './record.ts';

export const claudeCodeCalls: RecordReader = (record, sitting) => {
  if (record.type !== 'assistant' || !isFields(record.message)) return [];
  sitting.session = optionalText(record.sessionId) ?? sitting.session;
  sitting.cwd = optionalText(record.cwd) ?? sitting.cwd;
  const who = { hook_event_name: 'PreToolUse', agent_id: record.agentId, agent_type: record.attributionAgent };
  return fieldsIn(record.message.content)
    .filter(({ type }) => type === 'tool_use')
    .map(({ id, name, input }) => ({
      key: `${optionalText(id)} ${optionalText(record.timestamp)}`,
      at: record.timestamp,
      payload: { ...who, tool_name: name, tool_input: input },
    }));
};
