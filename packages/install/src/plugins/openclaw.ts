import { checkCall, PLUGIN_ID, type PluginEvent, report, TIMEOUT_MS } from './guard.ts';

interface Event {
  toolName?: string;
  params?: unknown;
  toolKind?: string;
  toolCallId?: string;
  error?: unknown;
  result?: unknown;
}

interface Context {
  agentId?: string;
  sessionId?: string;
  sessionKey?: string;
}

interface Api {
  config: unknown;
  runtime: { agent: { resolveAgentWorkspaceDir(config: unknown, agentId: string): string } };
  on(name: string, handler: (event: Event, context: Context) => unknown, options?: { timeoutMs: number }): void;
}

const MAX_DESCRIPTION_LENGTH = 512;

function register(api: Api): void {
  const place = ({ agentId = 'main', sessionId, sessionKey }: Context): PluginEvent => ({
    session_id: sessionId ?? sessionKey,
    // No event names a folder, and tools start in the agent's workspace.
    cwd: api.runtime.agent.resolveAgentWorkspaceDir(api.config, agentId),
    ...(sessionKey?.includes(':subagent:') && { agent_id: sessionKey, agent_type: agentId }),
  });

  async function beforeToolCall({ toolName, params, toolKind, toolCallId }: Event, context: Context) {
    const call = { tool_name: toolName, tool_input: params, tool_kind: toolKind, tool_use_id: toolCallId };
    const { deny, ask } = await checkCall(() => ({ ...place(context), ...call }));
    if (deny) return { block: true, blockReason: deny };
    if (!ask) return undefined;
    const description = ask.slice(0, MAX_DESCRIPTION_LENGTH);
    return { requireApproval: { title: 'Checkrein', description, allowedDecisions: ['allow-once', 'deny'] } };
  }

  api.on('before_tool_call', beforeToolCall, { timeoutMs: TIMEOUT_MS });
  api.on('after_tool_call', async ({ toolName, params, toolCallId, error, result }, context) => {
    // A call that the user refused ends with an error too, and must not be recorded as approved.
    if (!error)
      await report('PostToolUse', () => ({
        ...place(context),
        tool_name: toolName,
        tool_input: params,
        tool_use_id: toolCallId,
        tool_response: result,
      }));
  });
  api.on('session_start', (_, context) => report('SessionStart', () => place(context)));
  api.on('session_end', (_, context) => report('SessionEnd', () => place(context)));
}

export default { id: PLUGIN_ID, name: 'Checkrein', register };
