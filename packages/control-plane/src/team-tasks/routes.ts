import {
  idParams,
  taskCreateSchema,
  taskEventCreateSchema,
  taskEventQuerySchema,
  taskEventSchema,
  taskQuerySchema,
  taskSchema,
  taskUpdateSchema,
} from '@checkrein/sdk/wire';
import * as z from 'zod';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { keepNewest } from '../storage/keep-newest.ts';
import { shown } from '../storage/rows.ts';
import { addEvent, createTask, eventsOf, findTask, tasksIn, updateTask } from './tasks.ts';

const MAX_TASKS = 10_000;
const MAX_EVENTS = 100_000;

const oneTask = z.object({ task: taskSchema });
const events = z.array(taskEventSchema);

export const teamTasksDomain: Domain = {
  routes: [
    defineRoute({
      method: 'post',
      path: '/api/team-tasks',
      summary: 'Create a team task',
      body: taskCreateSchema,
      responses: { 201: oneTask },
      handle: async ({ workspace, body }) => reply({ task: await createTask(workspace, body) }, 201),
    }),
    defineRoute({
      method: 'get',
      path: '/api/team-tasks',
      summary: 'List team tasks, newest first',
      query: taskQuerySchema,
      responses: { 200: z.object({ tasks: z.array(taskSchema) }) },
      async handle({ workspace, query: { status, limit, offset } }) {
        const tasks = tasksIn(workspace.store).orderBy('created_at', 'desc').orderBy('id').limit(limit).offset(offset);
        return reply({ tasks: (await (status ? tasks.where('status', '=', status) : tasks).execute()).map(shown) });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/api/team-tasks/:id',
      summary: 'Read a team task and its events',
      params: idParams,
      query: taskEventQuerySchema,
      responses: { 200: oneTask.extend({ events }) },
      handle: async ({ workspace: { store }, params: { id }, query }) =>
        reply({ task: await findTask(store, id), events: await eventsOf(store, id, query) }),
    }),
    defineRoute({
      method: 'patch',
      path: '/api/team-tasks/:id',
      summary: "Change a team task's status or session ids",
      params: idParams,
      body: taskUpdateSchema,
      responses: { 200: oneTask },
      handle: async ({ workspace, params, body }) => reply({ task: await updateTask(workspace, params.id, body) }),
    }),
    defineRoute({
      method: 'post',
      path: '/api/team-tasks/:id/events',
      summary: "Add an event to a team task's timeline",
      params: idParams,
      body: taskEventCreateSchema,
      responses: { 201: z.object({ event: taskEventSchema }) },
      handle: async ({ workspace, params, body }) => reply({ event: await addEvent(workspace, params.id, body) }, 201),
    }),
    defineRoute({
      method: 'get',
      path: '/api/team-tasks/:id/events',
      summary: "Read a team task's timeline, oldest first",
      params: idParams,
      query: taskEventQuerySchema,
      responses: { 200: z.object({ events }) },
      async handle({ workspace: { store }, params, query }) {
        const { id } = await findTask(store, params.id);
        return reply({ events: await eventsOf(store, id, query) });
      },
    }),
  ],
  async upkeep({ store }) {
    await keepNewest(store, 'team_tasks', MAX_TASKS);
    await keepNewest(store, 'team_task_events', MAX_EVENTS);
  },
};
