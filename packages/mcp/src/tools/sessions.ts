import * as z from 'zod';
import { defineTool, optional, passThrough, required, row, sessionId } from './tool.ts';

export const startSession = defineTool({
  name: 'dashclaw_session_start',
  title: 'Start a session',
  description:
    'Open a session at the start of a task. Over stdio later records join it by themselves. Over HTTP, pass its id as session_id.',
  effect: 'records',
  input: z.object({
    agent_id: required('Your name. A configured agent id takes its place.'),
    workspace: optional('The folder or project.'),
    branch: optional('The git branch.'),
    incognito: z.boolean().optional().describe('Only if the user asks: record decisions without their content.'),
  }),
  output: { session: row },
  async run(input, { client, conversation, agentFor }) {
    // If this fails, the new task's records must not join the last task's session.
    conversation.sessionId = undefined;
    const started = await client.sessions.create({ ...input, agent_id: agentFor(input.agent_id) });
    conversation.sessionId = started.session.id;
    return started;
  },
});

export const endSession = defineTool({
  name: 'dashclaw_session_end',
  title: 'End a session',
  description: 'Close a session when its task is over.',
  effect: 'records',
  input: z.object({
    session_id: z.string(),
    status: z.enum(['completed', 'failed', 'cancelled']),
    summary: optional('What was done.'),
  }),
  output: { session: row },
  async run({ session_id, ...ending }, { client, conversation }) {
    const ended = await client.sessions.update(session_id, ending);
    if (conversation.sessionId === session_id) conversation.sessionId = undefined;
    return ended;
  },
});

export const sessionRetro = defineTool({
  name: 'dashclaw_session_retro',
  title: 'Review a session',
  description: "Read a session's review: clean, review or flagged, with the findings behind that.",
  effect: 'reads',
  input: z.object({ session_id: sessionId }),
  output: { retro: row },
  async run({ session_id }, { client, conversation }) {
    const id = session_id || conversation.sessionId;
    return id ? passThrough(client.sessions.retro(id)) : { error: 'No session is active. Give session_id.' };
  },
});
