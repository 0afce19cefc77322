import { fieldsIn, isFields, optionalText } from '../hosts/payload.ts';
import type { RecordReader } from './record.ts';

/** A message is written again at each change. A record can also hold all messages so far. */
export const geminiCalls: RecordReader = (record, sitting) => {
  if (record.projectHash) sitting.session = optionalText(record.sessionId);
  const messages = [record, ...fieldsIn((isFields(record.$set) ? record.$set : record).messages)];
  return messages.flatMap((message) =>
    fieldsIn(message.toolCalls).map(({ id, name, args, timestamp }) => {
      const [, server_name, tool_name] = /^mcp_([^_]+)_(.+)/.exec(optionalText(name) ?? '') ?? [];
      const mcp_context = server_name && { server_name, tool_name };
      return {
        key: `${optionalText(message.id)} ${optionalText(id)}`,
        at: timestamp ?? message.timestamp,
        payload: { hook_event_name: 'BeforeTool', tool_name: name, tool_input: args, mcp_context },
      };
    }),
  );
};
