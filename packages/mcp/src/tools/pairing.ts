import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@checkrein/sdk/printable';
import * as z from 'zod';
import { agentId, defineTool, optional, type ToolContext } from './tool.ts';

const WAIT_MS = 5 * 60_000;
const POLL_MS = 1000;
const MAX_KEYS = 100;

const NEXT = {
  pending: 'Ask an admin to approve the pairing within 15 minutes.',
  approved: "This agent's requests are now signed and verified.",
  expired: 'The pairing expired. Call this tool again.',
};

/** The key is made on the machine that runs the tool, which may be a server that many share. */
function checkRoomFor(keyPath: string): void {
  const folder = dirname(keyPath);
  if (existsSync(keyPath) || !existsSync(folder) || readdirSync(folder).length < MAX_KEYS) return;
  throw new Error(`One credential can pair at most ${MAX_KEYS} agents through the connector.`);
}

async function awaitAnswer(id: string, { client, signal }: ToolContext) {
  const faults: { poll_errors?: number; last_poll_error?: string } = {};
  for (const deadline = performance.now() + WAIT_MS; performance.now() < deadline; ) {
    await sleep(POLL_MS, undefined, { signal });
    try {
      const { status } = (await client.pairings.get(id, { signal })).pairing;
      if (status !== 'pending') return { status, ...faults };
    } catch (error) {
      faults.poll_errors = (faults.poll_errors ?? 0) + 1;
      faults.last_poll_error = messageOf(error);
    }
  }
  return { status: 'pending' as const, ...faults };
}

export const pair = defineTool({
  name: 'dashclaw_pair',
  title: 'Pair an identity',
  description:
    "Make a key pair for this agent and ask an admin to approve it, so that the agent's requests are verified.",
  effect: 'records',
  waits: true,
  input: z.object({
    agent_id: agentId,
    agent_name: optional('A name for people to read.'),
    wait: z.boolean().default(false).describe('Wait up to five minutes for the approval.'),
  }),
  output: { pairing_id: z.string(), status: z.string(), pairing_url: z.string(), next: z.string() },
  async run({ agent_name, wait, ...input }, context) {
    const { client, agentFor, origin } = context;
    const agent_id = agentFor(input.agent_id);
    const keyPath = client.pairings.keyPath(agent_id);
    if (origin) checkRoomFor(keyPath);
    const { pairing, pairing_url } = await client.pairings.create({ agent_id, agent_name });
    const answer = wait ? await awaitAnswer(pairing.id, context) : { status: pairing.status };
    return {
      pairing_id: pairing.id,
      ...answer,
      fingerprint: pairing.fingerprint,
      pairing_url: origin ? origin + new URL(pairing_url).pathname : pairing_url,
      private_key_path: origin ? null : keyPath,
      next: NEXT[answer.status],
    };
  },
});
