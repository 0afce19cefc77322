// A team on loopback: one address before its servers, and laptops that connect to it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { askDaemon, hookWords, stateLayout } from '@checkrein/sdk/local';
import { answerOf, shellPayload } from './claude-hook.ts';
import { CLI, type Machine } from './machine.ts';

export const TEAM_KEY = 'a-bootstrap-key-for-this-team';

/** It asks about `deploy`, which no built-in rule knows. */
export const TEAM_POLICY = `custom:
  - id: deploys
    decision: ask
    reason: A lead approves each deploy.
    match: { program: deploy }
    examples: { match: [deploy web], notMatch: [ls] }
`;

/** A load balancer that takes its servers in turn, and fails as it is told to. */
export async function startFront(servers: () => string[]) {
  const front = {
    url: '',
    mode: 'up' as 'up' | 'down' | 'hanging',
    /** The request takes effect, and its reply is lost. */
    losesReply: (_path: string): boolean => false,
    hears(_path: string, _body: Buffer): void {},
    rewrite: (_path: string, reply: Buffer): Buffer | string => reply,
    become(mode: 'up' | 'down' | 'hanging') {
      front.mode = mode;
      if (mode !== 'hanging') listener.closeAllConnections();
    },
    close() {
      listener.close().closeAllConnections();
    },
  };
  let turn = 0;
  const listener = createServer(async (incoming, response) => {
    const { url: path = '', method, headers } = incoming;
    try {
      const body = await buffer(incoming);
      front.hears(path, body);
      if (front.mode === 'hanging') return;
      assert.equal(front.mode, 'up');
      const all = servers();
      const onward = request(`${all[turn++ % all.length]}${path}`, { method, headers, agent: false });
      response.on('close', () => onward.destroy());
      const [answer] = await once(onward.on('error', () => {}).end(body), 'response');
      const reply = await buffer(answer);
      if (front.losesReply(path)) response.destroy();
      else if ((front.mode as string) !== 'hanging')
        response.writeHead(answer.statusCode, { 'content-type': 'application/json' }).end(front.rewrite(path, reply));
    } catch {
      response.destroy();
    }
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  front.url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return front;
}

/** Runs a command against the team's server as its lead. */
export const asLead = (machine: Machine, url: string, ...args: string[]) =>
  machine.run([process.execPath, CLI, ...args], { env: { CHECKREIN_URL: url, CHECKREIN_API_KEY: TEAM_KEY } });

/** A hook's call, sent straight to the daemon's socket. Nothing if no daemon answered. */
export async function callDaemon(machine: Machine, command: string, fields: object = {}) {
  const words = hookWords({ host: 'claude-code', mode: 'blocking' });
  const body = Buffer.from(shellPayload(machine, command, fields));
  const reply = await askDaemon(stateLayout(machine.home), { words, body }, 20_000);
  if (typeof reply === 'string') return undefined;
  return { answer: answerOf({ ...reply, status: reply.exitCode }), text: reply.stdout + reply.stderr };
}

export async function eventually<T>(what: string, look: () => Promise<T>, timeoutMs = 40_000): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(50)) {
    const found = await look().catch(() => undefined);
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}`);
}
