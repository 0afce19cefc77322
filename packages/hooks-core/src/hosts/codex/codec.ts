import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { COMMON_EVENTS, namedEvents } from '../named-events.ts';
import { askAsDenial, contextOf, jsonReply, outputAsError, permissionReply } from '../replies.ts';
import { patch, read, shell, spawn } from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';

const ID = 'codex';

const decodeTool = toolTable({
  Bash: shell('command'),
  apply_patch: patch('command'),
  view_image: read('path'),
  spawn_agent: spawn('agent_type', 'message'),
  // Codex joins a tool's namespace to its name with nothing between them.
  collaborationspawn_agent: spawn('agent_type', 'message'),
});

export const codex: HostCodec = {
  id: ID,
  asking: { prompts: false, maxHoldSeconds: MAX_HOLD_SECONDS },
  rewrites: { input: true, output: () => 'as-error' },
  decode: namedEvents({
    id: ID,
    events: COMMON_EVENTS,
    // What the agent types into a running program with `write_stdin` fires no hook.
    call: (tool, payload, cwd) => ({ action: decodeTool(tool, payload.tool_input, cwd), unguardedInput: true }),
  }),
  encode(kind, answer) {
    if (answer.output !== undefined) return jsonReply({ decision: 'block', reason: outputAsError(answer) }, answer);
    if (answer.input === undefined) return permissionReply(kind, askAsDenial(answer));
    // Codex takes new arguments only with an "allow", which does not skip its own prompt.
    const fields = { permissionDecision: 'allow', updatedInput: answer.input, additionalContext: contextOf(answer) };
    return jsonReply({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } }, answer);
  },
  ...UNWATCHED_SETTINGS,
};
