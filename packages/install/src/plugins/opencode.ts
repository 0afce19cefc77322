// One plugin for both majors: 1.x calls `server`, 2.x calls `setup`. Any other export would make 1.x drop the file.
import { checkCall, PLUGIN_ID, type PluginEvent, report } from './guard.ts';

interface Session {
  parentID?: string;
  agent?: string;
}

interface ToolUse {
  tool: string;
  sessionID: string;
}

type Content = { type: string; text?: string }[];

interface ToolEventOf2 extends ToolUse {
  id: string;
  input: unknown;
  status?: string;
  result?: { content?: Content };
}

interface ContextOf2 {
  location: { directory: string };
  tool?: { hook(name: string, handler: (event: ToolEventOf2) => Promise<void>): unknown };
  session: {
    get(query: { sessionID: string }): Promise<Session & { location?: { directory?: string } }>;
    hook(name: string, handler: (event: { sessionID: string }) => Promise<void>): unknown;
  };
}

/** A subagent has a session of its own, but belongs to its parent's. */
const placeOf = (sessionID: string, { parentID, agent }: Session, cwd: string): PluginEvent =>
  parentID ? { session_id: parentID, cwd, agent_id: sessionID, agent_type: agent } : { session_id: sessionID, cwd };

/** Warnings wait here for their call's result, which is the only way to the agent. */
const warnings = new Map<string, string>();

async function guard(callId: string, describe: () => PluginEvent | Promise<PluginEvent>): Promise<void> {
  const { deny, context } = await checkCall(async () => ({ ...(await describe()), tool_use_id: callId }));
  if (deny) throw new Error(deny);
  if (context) warnings.set(callId, context);
}

function addWarning(callId: string, result: { output?: unknown; content?: Content } | undefined): void {
  const text = warnings.get(callId);
  if (!warnings.delete(callId) || !result) return;
  if (Array.isArray(result.content)) result.content = [...result.content, { type: 'text', text }];
  else if (typeof result.output === 'string') result.output += `\n\n${text}`;
}

async function server({ directory }: { directory: string }) {
  const subagents = new Map<string, Session>();
  const place = (sessionID: string) => placeOf(sessionID, subagents.get(sessionID) ?? {}, directory);
  return {
    'tool.execute.before': ({ tool, sessionID, callID }: ToolUse & { callID: string }, output: { args: unknown }) =>
      guard(callID, () => ({ ...place(sessionID), major: 1, tool_name: tool, tool_input: output.args })),

    async 'tool.execute.after'({ sessionID, callID }: ToolUse & { callID: string }, output: { output?: unknown }) {
      const tool_response = output?.output;
      addWarning(callID, output);
      await report('PostToolUse', () => ({ ...place(sessionID), tool_use_id: callID, tool_response }));
    },

    'chat.message': ({ sessionID }: { sessionID: string }) => report('UserPromptSubmit', () => place(sessionID)),

    async event({
      event,
    }: {
      event: { type: string; properties?: { sessionID?: string; info?: Session & { id: string } } };
    }) {
      const idle = event.type === 'session.idle' && event.properties?.sessionID;
      if (idle && subagents.has(idle)) await report('SubagentStop', () => place(idle));
      const info = event.type === 'session.created' && event.properties?.info;
      if (!info) return;
      const { id, parentID, agent } = info;
      if (parentID) subagents.set(id, { parentID: subagents.get(parentID)?.parentID ?? parentID, agent });
      await report(parentID ? 'SubagentStart' : 'SessionStart', () => place(id));
    },
  };
}

async function setup(host: ContextOf2): Promise<void> {
  // 1.x calls this too.
  if (!host.tool?.hook) return;
  // A session can move to another folder, so it is looked up each time.
  async function place(sessionID: string) {
    const session = await host.session.get({ sessionID });
    return placeOf(sessionID, session, session.location?.directory ?? host.location.directory);
  }
  await host.tool.hook('execute.before', ({ tool, sessionID, id, input }) =>
    guard(id, async () => ({ ...(await place(sessionID)), major: 2, tool_name: tool, tool_input: input })),
  );
  await host.tool.hook('execute.after', async ({ sessionID, id, status, result }) => {
    const tool_response = result?.content;
    addWarning(id, result);
    const name = status === 'error' ? 'PostToolUseFailure' : 'PostToolUse';
    await report(name, async () => ({ ...(await place(sessionID)), tool_use_id: id, tool_response }));
  });
  await host.session.hook('prompt', ({ sessionID }) => report('UserPromptSubmit', () => place(sessionID)));
}

export default { id: PLUGIN_ID, server, setup };
