import { expect, onTestFinished, vi } from 'vitest';
import type { Api } from '../api.ts';
import { actionOf, held, requestFor } from '../governed.ts';
import type { Shown, StandIn } from './stand-in.ts';

export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 20_000, interval: 15 });

/** The first message from this place on that holds the text. */
export const showing = (service: StandIn, text: string, from = 0): Promise<Shown> =>
  eventually(() => {
    const found = service.shown.slice(from).find((message) => message.text.includes(text));
    if (!found) throw new Error(`no "${text}" in:\n${service.shown.map((message) => message.text).join('\n--\n')}`);
    return found;
  });

/** A channel of Ada's and Bo's, and its service, for the length of the test. */
export async function chatOn<Service extends StandIn>(api: Api, service: Service, settings = {}) {
  vi.stubEnv('CHECKREIN_ALLOW_HOSTS', '127.0.0.1');
  const { kind, credentials, url: api_url, ids } = await service.start();
  const users = [{ id: ids.ada, name: 'Ada' }, { id: ids.bo }];
  const added = await api.admin.post('/api/channels', {
    kind,
    credentials,
    api_url,
    chat: ids.direct,
    users,
    ...settings,
  });
  expect(added.status, JSON.stringify(added.body)).toBe(201);
  const { id } = added.body.channel;
  const asked: string[] = [];
  onTestFinished(async () => {
    await api.admin.delete(`/api/channels/${id}`);
    for (const action of asked) await api.admin.post(`/api/approvals/${action}`, { decision: 'deny' });
    service.close();
    expect(service.violations).toEqual([]);
  });
  await eventually(() => expect(service.listeners).toBe(1));
  const stored = api.workspace.store.db.selectFrom('channel_messages').select('state').where('channel_id', '=', id);
  const settled = () => eventually(async () => expect(await stored.execute()).not.toContainEqual({ state: 'queued' }));

  return {
    ...ids,
    id,
    service,
    record: async () => (await api.admin.get('/api/channels')).body.channels.find((channel) => channel.id === id),
    /** Has an agent ask, and waits for the message. */
    async ask(command?: string, fields?: object) {
      const from = service.shown.length;
      const action = await held(api, requestFor(command, fields));
      asked.push(action);
      const message = await eventually(() => {
        const found = service.shown.slice(from).find(({ buttons }) => buttons.length > 0);
        return found ?? expect.fail('no request was shown');
      });
      await settled();
      const code = /[\da-f]{8}/.exec(message.text)[0];
      return { action, message, code, first: { ...message }, stored: () => actionOf(api, action) };
    },
    /** Does something in the chat, and waits for the bot's reply that holds the text. */
    async expectReply(act: () => void, text: string) {
      const from = service.shown.length;
      act();
      const reply = await showing(service, text, from);
      await settled();
      return reply;
    },
  };
}
