import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { GEMINI_TOOLS, withModelsOutput } from '../gemini/tools.ts';
import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { COMMON_EVENTS, namedEvents } from '../named-events.ts';
import { askAsDenial, failedCallReply, jsonReply, outputAsError, permissionReply } from '../replies.ts';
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

const decodeEvent = namedEvents({
  id: ID,
  events: COMMON_EVENTS,
  call: (name, { tool_input: input }, cwd) => inFolder(decodeTool(name, input, cwd), cwd, input, 'directory'),
});

export const qwen: HostCodec = {
  id: ID,
  // Older versions turn an ask into a refusal with no prompt, and no payload tells the version.
  asking: { prompts: false, maxHoldSeconds: MAX_HOLD_SECONDS },
  rewrites: { output: ({ failed }) => (failed ? undefined : 'as-error') },
  decode(payload) {
    const event = withModelsOutput(decodeEvent(payload));
    // The prompt event also fires, with no text, when tool results are sent.
    return event.kind === 'prompt' && !event.text?.trim() ? { ...event, kind: 'other' } : event;
  },
  encode(kind, answer, event) {
    if (event?.kind === 'post-tool' && event.failed) return failedCallReply(answer);
    // This ends the call, and not the run.
    if (answer.output !== undefined) return jsonReply({ continue: false, stopReason: outputAsError(answer) }, answer);
    return permissionReply(kind, askAsDenial(answer));
  },
  ...UNWATCHED_SETTINGS,
};
