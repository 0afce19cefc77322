import { type Fields, fieldsIn, isFields, optionalText, unpacked } from '../hosts/payload.ts';

const WORTH_PARSING = /"type": ?"(?:user|UserMessage|user_message)"/;
/** Hosts file a command's output, a hook's context and their own reminders under the user's name, in tags like these. */
const HOST_TEXT =
  /<(system[-_]reminder|hook_context|session_context|task-notification|(?:local-command|bash)-[a-z]+)>(?:.*<\/\1>|.*)/gs;
/** Gemini CLI appends the files that a message names. */
const ATTACHED_FILES = /--- Content from referenced files ---.*/s;

function contentOf(record: Fields): unknown {
  const { type, message, payload } = record;
  if (type === 'event_msg' && isFields(payload)) {
    if (payload.type === 'user_message') return payload.message;
    return isFields(payload.item) && payload.item.type === 'UserMessage' ? payload.item.content : undefined;
  }
  // A subagent's task and a summary are a model's words.
  if (type !== 'user' || record.isSidechain || record.isMeta || record.isCompactSummary) return undefined;
  if (isFields(record.origin) && record.origin.kind !== 'human') return undefined;
  return isFields(message) ? message.content : record.content;
}

/** What the user typed, if this record of a Claude Code, Codex or Gemini CLI transcript holds that. */
export function userMessageIn(line: string): string | undefined {
  const record = WORTH_PARSING.test(line) && unpacked(line);
  const content = isFields(record) ? contentOf(record) : undefined;
  const parts = fieldsIn(content);
  if (parts.some((part) => part.type === 'tool_result' || part.functionResponse)) return undefined;
  const text = optionalText(content) ?? parts.flatMap((part) => optionalText(part.text) ?? []).join('\n');
  return text.replace(HOST_TEXT, '').replace(ATTACHED_FILES, '').trim() || undefined;
}
