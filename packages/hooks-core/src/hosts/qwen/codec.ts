import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { GEMINI_TOOLS } from '../gemini/tools.ts';
import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { COMMON_EVENTS, namedEvents } from '../named-events.ts';
import { askAsDenial, permissionReply } from '../replies.ts';
import { edit, inFolder, search, spawn } from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';

const ID = 'qwen';

const decodeTool = toolTable({
  ...GEMINI_TOOLS,
  grep_search: search('path', 'glob'),
  edit: edit('file_path'),
  notebook_edit: edit('notebook_path', 'old_source', 'new_source'),
  agent: spawn('subagent_type', 'prompt'),
  task: spawn('subagent_type', 'prompt'),
});

export const qwen: HostCodec = {
  id: ID,
  // Older versions turn an ask into a refusal with no prompt, and no payload tells the version.
  asking: { prompts: false, maxHoldSeconds: MAX_HOLD_SECONDS },
  decode: namedEvents({
    id: ID,
    events: COMMON_EVENTS,
    call: (name, { tool_input: input }, cwd) => inFolder(decodeTool(name, input, cwd), cwd, input, 'directory'),
  }),
  encode: (kind, answer) => permissionReply(kind, askAsDenial(answer)),
  ...UNWATCHED_SETTINGS,
};
