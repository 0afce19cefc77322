import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import type { Api, clientOf } from './api.ts';

type Client = ReturnType<typeof clientOf>;

export const shell = (command: string) => ({ kind: 'shell', command });
export const MINUTE = 60_000;

/** A request by an agent of its own, so that tests share no approval. By default the seatbelt asks about it. */
export const requestFor = (command = 'git push --force origin topic', fields = {}) => ({
  agent_id: `agent-${randomUUID()}`,
  action_type: 'apply',
  declared_goal: 'Publish the branch',
  cwd: '/home/ada/project',
  act: shell(command),
  ...fields,
});

export async function recorded(client: Client, request: object, decision: string): Promise<string> {
  const { body } = await client.post('/api/guard?record=true', request);
  expect(body).toMatchObject({ decision, recorded: true });
  return body.action_id;
}

export const held = (api: Api, request: object) => recorded(api.member, request, 'require_approval');

export const allow = (client: Client, id: string, fields = {}) =>
  client.post(`/api/approvals/${id}`, { decision: 'allow', ...fields });

export async function approved(api: Api, request: object): Promise<string> {
  const id = await held(api, request);
  expect((await allow(api.admin, id)).status).toBe(200);
  return id;
}

export const claim = (client: Client, id: string, { agent_id, act, cwd }: Record<string, unknown>) =>
  client.patch(`/api/actions/${id}`, { claim_execution: true, attempt_id: randomUUID(), agent_id, act, cwd });

export const actionOf = async (api: Api, id: string) => (await api.admin.get(`/api/actions/${id}`)).body.action;

/** The ledger's entries on an action or a plan, oldest first. */
export async function historyOf({ workspace: { store } }: Api, id: string) {
  const rows = await store.db
    .selectFrom('ledger_entries')
    .selectAll()
    .where('ask_key', '=', id)
    .orderBy('seq')
    .execute();
  return rows.map(({ kind, decision, body }) => ({ kind, decision, ...JSON.parse(body) }));
}

/** A workspace policy, for the length of the test. */
export async function addPolicy(api: Api, policy_type: string, rules: object): Promise<string> {
  const { body } = await api.admin.post('/api/policies', {
    name: randomUUID(),
    policy_type,
    rules: JSON.stringify(rules),
  });
  onTestFinished(async () => void (await api.admin.delete(`/api/policies?id=${body.policy_id}`)));
  return body.policy_id;
}

export function setUserPolicy({ layout }: Api, yaml: string): void {
  writeFileSync(layout.userPolicy, yaml);
  onTestFinished(() => rmSync(layout.userPolicy, { force: true }));
}

export const times = <T>(count: number, make: (at: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, at) => make(at)));
