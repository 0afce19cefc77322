import {
  caller,
  errorBody,
  idParams,
  peopleList,
  personChange,
  personRemoved,
  personRequest,
  personRecord as personSchema,
  signInLink,
} from '@checkrein/sdk/wire';
import { type Domain, defineRoute, reply } from '../http/route.ts';
import { recordChange } from '../ledger/admin-change.ts';
import { sha256 } from '../ledger/chain.ts';
import { linkFor } from '../sign-in/routes.ts';
import { addPerson, listPeople, personRecord, storedPerson, updatePerson } from './people.ts';
import { forgetRemoved, removePerson } from './removal.ts';

/** The key behind a person's links. Nobody is shown it. */
const LINK_KEY = { name: 'sign-in links', role: 'approver' } as const;

export const peopleDomain: Domain = {
  upkeep: forgetRemoved,
  routes: [
    defineRoute({
      method: 'get',
      path: '/api/me',
      summary: "Show the caller's role and person",
      responses: { 200: caller },
      handle: ({ principal: { id, name, role, owner }, workspace }) =>
        reply({ id, name, role, person: owner ?? null, on_server: Boolean(workspace.guard.machine.remote) }),
    }),
    defineRoute({
      method: 'get',
      path: '/api/people',
      summary: 'List people with their keys, and groups with their members',
      admin: true,
      responses: { 200: peopleList },
      handle: async ({ workspace, site }) => reply(await listPeople(workspace, await site.keys.list(workspace.id))),
    }),
    defineRoute({
      method: 'post',
      path: '/api/people',
      summary: 'Add a person',
      admin: true,
      body: personRequest,
      responses: { 201: personSchema, 409: errorBody },
      handle: async ({ workspace, principal, body }) =>
        reply(personRecord(await addPerson(workspace, principal, body), []), 201),
    }),
    defineRoute({
      method: 'patch',
      path: '/api/people/:id',
      summary: "Set a person's groups or chat identities",
      admin: true,
      params: idParams,
      body: personChange,
      responses: { 200: personSchema, 409: errorBody },
      async handle({ workspace, principal, params, body, site }) {
        const person = await updatePerson(workspace, principal, params.id, body);
        return reply(personRecord(person, await site.keys.list(workspace.id)));
      },
    }),
    defineRoute({
      method: 'delete',
      path: '/api/people/:id',
      summary: 'Remove a person, and end their keys, sessions, laptops and chat identities',
      admin: true,
      params: idParams,
      responses: { 200: personRemoved },
      handle: async ({ workspace, principal, params, site }) =>
        reply(await removePerson(workspace, site.keys, principal, params.id)),
    }),
    defineRoute({
      method: 'post',
      path: '/api/people/:id/link',
      summary: 'Make a link that signs a person in to the console as an approver, once, within five minutes',
      admin: true,
      params: idParams,
      responses: { 201: signInLink },
      async handle({ workspace, principal, params, site, request }) {
        const { name: owner } = await storedPerson(workspace.store, params.id);
        const known = await workspace.store.db
          .selectFrom('api_keys')
          .select('hash')
          .where((key) => key.and({ workspace_id: workspace.id, owner, ...LINK_KEY }))
          .where('revoked_at', 'is', null)
          .executeTakeFirst();
        const made = { workspace: workspace.id, created_by: principal.id, created_at: workspace.now().toISOString() };
        const hash = known?.hash ?? sha256((await site.keys.create({ ...LINK_KEY, owner, ...made })).key);
        await recordChange(workspace, principal, 'person.link', { person: owner });
        return reply(await linkFor(workspace, hash, site.publicUrl ?? request.url), 201);
      },
    }),
  ],
};
