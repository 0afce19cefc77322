import { type Call, redactJson } from '@checkrein/hooks-core';
import type { Act } from '@checkrein/sdk/wire';

const MAX_SHOWN = 256 * 1024;

/** What a hook's call is bound by. A plain command is an act as any other, so that an approver can edit it. */
export const exactActOf = ({ action }: Call): unknown =>
  action.kind === 'shell' && !action.shell ? { kind: 'shell', command: action.command } : action;

/** What the approver is shown of a hook's call, redacted. */
export function shownActOf({ tool, action }: Call): Act {
  const { kind, ...fields } = action;
  const given = redactJson('input' in fields ? fields.input : fields);
  const text = JSON.stringify(given) ?? '';
  if (text.length > MAX_SHOWN) return { kind: 'tool', name: tool, arguments: { truncated: text.slice(0, MAX_SHOWN) } };
  return action.kind === 'shell' && !action.shell
    ? { kind: 'shell', command: (given as typeof action).command }
    : { kind: 'tool', name: tool, arguments: given };
}
