import { MAX_HOLD_SECONDS } from '../../decision/asking.ts';
import { type HostCodec, UNWATCHED_SETTINGS } from '../host.ts';
import { namedEvents } from '../named-events.ts';
import { isFields, requiredText } from '../payload.ts';
import { askAsDenial, contextOf, fullText, jsonReply, outputAsError } from '../replies.ts';
import { inFolder, spawn } from '../tool-shapes.ts';
import { toolTable } from '../tool-table.ts';
import { GEMINI_TOOLS, withModelsOutput } from './tools.ts';

const ID = 'gemini';

const decodeTool = toolTable({ ...GEMINI_TOOLS, invoke_agent: spawn('agent_name', 'prompt') });

const decodeEvent = namedEvents({
  id: ID,
  events: {
    BeforeTool: 'pre-tool',
    AfterTool: 'post-tool',
    BeforeAgent: 'prompt',
    AfterAgent: 'stop',
    SessionStart: 'session-start',
    SessionEnd: 'session-end',
  },
  call(name, { tool_input: input, mcp_context: mcp }, cwd) {
    // The name of an MCP tool does not show where the server's name ends.
    if (isFields(mcp)) {
      const [server, tool] = [requiredText(mcp, 'server_name'), requiredText(mcp, 'tool_name')];
      return { action: { kind: 'mcp', server, tool, input } };
    }
    return inFolder(decodeTool(name, input, cwd), cwd, input, 'dir_path');
  },
});

export const gemini: HostCodec = {
  id: ID,
  // A headless run hangs on an ask, and no payload says whether the run is headless.
  asking: { prompts: false, maxHoldSeconds: MAX_HOLD_SECONDS },

  rewrites: { input: true, output: () => 'as-error' },

  decode: (payload) => withModelsOutput(decodeEvent(payload)),

  encode(kind, answer) {
    const { decision, message, input, output } = answer;
    if (output !== undefined) return jsonReply({ decision: 'deny', reason: outputAsError(answer) }, answer);
    const rewritten = input === undefined ? {} : { hookSpecificOutput: { tool_input: input } };
    const additionalContext = kind !== 'pre-tool' && decision !== 'deny' && contextOf(answer);
    if (additionalContext) return jsonReply({ hookSpecificOutput: { additionalContext } }, answer);
    if (decision === 'allow') return jsonReply(rewritten, answer);
    // Before a tool call, only the person can be told something.
    if (decision === 'warn') return jsonReply(rewritten, { ...answer, notice: fullText(answer) });
    return jsonReply({ decision: 'deny', reason: message }, askAsDenial(answer));
  },

  ...UNWATCHED_SETTINGS,
};
