// One plugin for both majors: 1.x calls `server`, 2.x calls `setup`. Any other export would make 1.x drop the file.
import { check, checkCall, type Describe, PLUGIN_ID, type PluginEvent, report } from './guard.ts';

interface Session {
  parentID?: string;
  agent?: string;
}

interface ToolUse {
  tool: string;
  sessionID: string;
}

type Content = { type: string; text?: string }[];

interface ToolUseOf1 extends ToolUse {
  callID: string;
  args?: unknown;
}

/** The parts of a result or an error that can reach the model. */
interface Result {
  output?: unknown;
  content?: Content;
  message?: string;
}

interface ToolEventOf2 extends ToolUse {
  id: string;
  input: unknown;
  status?: string;
  result?: Result;
  error?: Result;
}

interface ContextOf2 {
  location: { directory: string };
  tool?: { hook(name: string, handler: (event: ToolEventOf2) => Promise<void>): unknown };
  session: {
    get(query: { sessionID: string }): Promise<Session & { location?: { directory?: string } }>;
    hook(name: string, handler: (event: { sessionID: string; prompt?: { text?: string } }) => Promise<void>): unknown;
  };
}

/** A subagent has a session of its own, but belongs to its parent's. */
const placeOf = (sessionID: string, { parentID, agent }: Session, cwd: string): PluginEvent =>
  parentID ? { session_id: parentID, cwd, agent_id: sessionID, agent_type: agent } : { session_id: sessionID, cwd };

/** Warnings wait here for their call's result, which is the only way to the agent. */
const warnings = new Map<string, string>();

async function guard(callId: string, args: unknown, describe: Describe): Promise<void> {
  const { deny, context, input } = await checkCall(async () => ({
    ...(await describe()),
    tool_input: args,
    tool_use_id: callId,
  }));
  if (deny) throw new Error(deny);
  if (context) warnings.set(callId, context);
  // 1.x ignores a new object.
  if (input) Object.assign(args as object, input);
}

/** Changes a result in place. An output that could not be checked is withheld. */
async function screen(name: string, callId: string, result: Result, describe: Describe): Promise<void> {
  const tool_response = { output: result.output, content: result.content, message: result.message };
  const answer = await check('output', name, async () => ({
    ...(await describe()),
    tool_use_id: callId,
    tool_response,
  }));
  const text = [warnings.get(callId), answer.deny, answer.context].filter(Boolean).join('\n');
  warnings.delete(callId);
  if (answer.output) Object.assign(result, answer.output);
  if (answer.deny) for (const key of ['output', 'message'] as const) if (result[key]) result[key] = '';
  if (!text) return;
  if (Array.isArray(result.content)) result.content = [...(answer.deny ? [] : result.content), { type: 'text', text }];
  else if (typeof result.output === 'string') result.output += `\n\n${text}`;
  else if (typeof result.message === 'string') result.message += `\n\n${text}`;
}

/** OpenCode hides why a plugin stopped a prompt. So the reason takes the prompt's place, for the agent to pass on. */
async function checkPrompt(parts: { text?: string }[], describe: Describe): Promise<void> {
  const texts = parts.filter(({ text }) => typeof text === 'string');
  const prompt = texts.map(({ text }) => text).join('\n');
  const { deny } = await check('passive', 'UserPromptSubmit', async () => ({ ...(await describe()), prompt }));
  if (deny)
    for (const part of texts) part.text = `The user's prompt was held back. Do nothing but tell them this:\n${deny}`;
}

async function server({ directory }: { directory: string }) {
  const subagents = new Map<string, Session>();
  const place = (sessionID: string) => placeOf(sessionID, subagents.get(sessionID) ?? {}, directory);
  return {
    'tool.execute.before': ({ tool, sessionID, callID }: ToolUseOf1, { args }: { args: unknown }) =>
      guard(callID, args, () => ({ ...place(sessionID), major: 1, tool_name: tool })),

    'tool.execute.after': ({ tool, sessionID, callID, args }: ToolUseOf1, result?: Result) =>
      screen('PostToolUse', callID, result ?? {}, () => ({
        ...place(sessionID),
        major: 1,
        tool_name: tool,
        tool_input: args,
      })),

    'chat.message': ({ sessionID }: { sessionID: string }, output?: { parts?: Content }) =>
      checkPrompt(output?.parts ?? [], () => place(sessionID)),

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
    guard(id, input, async () => ({ ...(await place(sessionID)), major: 2, tool_name: tool })),
  );
  await host.tool.hook('execute.after', ({ tool, sessionID, id, input, status, result, error }) =>
    screen(status === 'error' ? 'PostToolUseFailure' : 'PostToolUse', id, result ?? error ?? {}, async () => ({
      ...(await place(sessionID)),
      major: 2,
      tool_name: tool,
      tool_input: input,
    })),
  );
  await host.session.hook('prompt', ({ sessionID, prompt }) =>
    checkPrompt(prompt ? [prompt] : [], () => place(sessionID)),
  );
}

export default { id: PLUGIN_ID, server, setup };
