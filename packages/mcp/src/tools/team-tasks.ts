import type { TaskCreate, TaskEventCreate, TaskUpdate } from '@checkrein/sdk/wire';
import * as z from 'zod';
import { defineTool, optional, passThrough, required, row, sessionId } from './tool.ts';

const status = optional('open, in_progress, awaiting_approval, done, failed or abandoned.');

export const createTask = defineTool({
  name: 'dashclaw_task_create',
  title: 'Create a team task',
  description: 'Create the record of a task that several agents work on.',
  effect: 'records',
  input: z.object({
    task_id: required('A new id of your choice.'),
    instruction: required('What the team was asked to do.'),
    origin: required('telegram, claude-code or company-loop.'),
    lead_agent: required("The lead's name, in lower case."),
    status,
    stop_condition: optional('When the task counts as done.'),
    max_exchanges: z.int().optional().describe('The default is 10.'),
    session_id: sessionId,
  }),
  output: { task: row },
  run: ({ task_id, ...task }, { client, conversation }) =>
    passThrough(client.tasks.create({ ...conversation.inSession(task), id: task_id } as TaskCreate)),
});

export const addTaskEvent = defineTool({
  name: 'dashclaw_task_event',
  title: 'Add a task event',
  description: "Add an exchange between two agents to a team task's timeline.",
  effect: 'records',
  input: z.object({
    task_id: z.string(),
    from_agent: z.string(),
    to_agent: z.string(),
    type: required('task_created, lead_assigned, delegation, reply, status, approval_needed, result, error or done.'),
    summary: required('One line.'),
    ts: optional('An ISO 8601 time. The default is now.'),
    body: optional('The full text.'),
    action_id: optional('The action that it is about.'),
    session_id: sessionId,
  }),
  output: { event: row },
  run: ({ task_id, ...event }, { client, conversation }) =>
    passThrough(client.tasks.addEvent(task_id, conversation.inSession(event) as TaskEventCreate)),
});

export const updateTask = defineTool({
  name: 'dashclaw_task_update',
  title: 'Update a team task',
  description: "Change a team task's status, or store the ids of its agents' conversations.",
  effect: 'records',
  input: z.object({
    task_id: z.string(),
    status,
    claude_session_id: z.string().optional(),
    openclaw_session_key: z.string().optional(),
  }),
  output: { task: row },
  run: ({ task_id, ...change }, { client }) => passThrough(client.tasks.update(task_id, change as TaskUpdate)),
});
