import { urlOf } from '@checkrein/sdk/reviewer';
import type { ReviewerSettings, ReviewerState } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import { adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { localTime } from '../ledger/entry.ts';
import { jsonLine, printable } from '../report/printable.ts';

/** Where a key from the environment is kept. */
const OWN_SECRET = 'CHECKREIN_REVIEWER_KEY';

interface Output {
  json: boolean;
}

export interface ReviewerFlags extends Output {
  protocol: string;
  model: string;
  url?: string;
  fallbackModel?: string;
  keyEnv?: string;
  secret?: string;
  timeout?: string;
}

function describe({ reviewer, breaker }: ReviewerState): string {
  if (!reviewer) return 'No reviewer is set, so every ask goes to a person.\n';
  const lines = [
    `The reviewer is ${reviewer.model} at ${urlOf(reviewer)}.`,
    reviewer.fallback_model && `It falls back on ${reviewer.fallback_model}.`,
    breaker && `Asks go to a person, as ${breaker.reason}. It is tried again from ${localTime(breaker.probe_at)}.`,
  ];
  return lines.map((line) => (line ? `${printable(line)}\n` : '')).join('');
}

export async function showReviewer(context: Context, { json }: Output): Promise<void> {
  const state = await (await adminClient(context)).reviewer.get();
  context.stdout.write(json ? jsonLine(state) : describe(state));
}

export async function testReviewer(context: Context, { json }: Output): Promise<number> {
  const result = await (await adminClient(context)).reviewer.test();
  const opening = result.ok
    ? `It answered in ${result.elapsed_ms} ms with`
    : 'The test failed, so asks go to a person:';
  context.stdout.write(json ? jsonLine(result) : `${opening} ${printable(result.detail)}\n`);
  return result.ok ? 0 : 1;
}

export async function setReviewer(context: Context, flags: ReviewerFlags): Promise<number> {
  const { protocol, model, url, keyEnv, timeout, json } = flags;
  if (protocol !== 'openai' && protocol !== 'anthropic')
    throw new UsageError('The protocol must be openai or anthropic.');
  if (keyEnv && flags.secret) throw new UsageError('Give either --key-env or --secret.');
  if (!url && !keyEnv && !flags.secret) throw new UsageError('The provider needs a key. Give --key-env or --secret.');
  if (timeout !== undefined && !(Number(timeout) > 0)) throw new UsageError('--timeout must be a number of seconds.');
  const key = keyEnv && context.env[keyEnv];
  if (keyEnv && !key) throw new Error(`The variable ${printable(keyEnv)} is not set.`);
  const settings: ReviewerSettings = {
    protocol,
    url,
    model,
    fallback_model: flags.fallbackModel,
    timeout_seconds: timeout === undefined ? undefined : Number(timeout),
  };
  const client = await adminClient(context);
  // The endpoint changes before the key does, so that neither provider is ever sent the other's key.
  if (key) await client.reviewer.set({ ...settings, secret: `${OWN_SECRET}_PENDING` });
  if (key) await client.vault.set({ name: OWN_SECRET, value: key });
  const state = await client.reviewer.set({ ...settings, secret: key ? OWN_SECRET : flags.secret });
  if (!json) context.stdout.write(describe(state));
  return testReviewer(context, flags);
}

export async function turnOffReviewer(context: Context, { json }: Output): Promise<void> {
  const client = await adminClient(context);
  const state = await client.reviewer.delete();
  const { secrets } = await client.vault.list();
  if (secrets.some(({ name, agent_id }) => name === OWN_SECRET && !agent_id)) await client.vault.delete(OWN_SECRET);
  context.stdout.write(json ? jsonLine(state) : describe(state));
}
