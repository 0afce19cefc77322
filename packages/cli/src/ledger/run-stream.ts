import { text } from 'node:stream/consumers';
import type { LedgerStreamStatus } from '@checkrein/sdk/wire';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';

const OFF = 'The ledger is not streamed. Use "checkrein ledger stream set URL".\n';

const ledgerOf = async (context: Context, options: AdminOptions) => (await adminClient(context, options)).ledger;

function describe(stream: LedgerStreamStatus): string {
  const { host, state, delivered, delivered_at, waiting, lag_seconds, lost, fault, failing_since, retry_at } = stream;
  return [
    `The stream to ${host} is ${state}.`,
    ...(fault ? [`Since ${failing_since}: ${fault}. The next try is at ${retry_at}.`] : []),
    `Delivered: ${delivered}${delivered_at ? `, the last at ${delivered_at}` : ''}.`,
    `Waiting: ${waiting}${waiting > 0 ? `, the oldest for ${lag_seconds} s` : ''}.`,
    ...(lost > 0 ? [`Gone before they could be sent: ${lost}.`] : []),
  ]
    .map((line) => `${printable(line)}\n`)
    .join('');
}

/** Returns false while the stream fails. */
export async function showStream(context: Context, options: AdminOptions): Promise<boolean> {
  const { json } = options;
  const { stream } = await (await ledgerOf(context, options)).stream();
  context.stdout.write(json ? jsonLine({ stream }) : stream ? describe(stream) : OFF);
  return stream?.state !== 'failing';
}

export async function setStream(context: Context, options: AdminOptions & { webhook: string; restart: boolean }) {
  const { json, webhook, restart } = options;
  const state = await (await ledgerOf(context, options)).setStream({
    url: webhook === '-' ? await text(context.stdin) : webhook,
    signing_secret: context.env.CHECKREIN_STREAM_SECRET || undefined,
    restart,
  });
  if (json) return void context.stdout.write(jsonLine(state));
  const { stream, signing_secret } = state;
  // The secret stands alone on stdout, for a script to capture.
  if (signing_secret) context.stdout.write(`${printable(signing_secret)}\n`);
  const advice = signing_secret ? ' Give the receiver this signing secret. It cannot be shown again.' : '';
  context.stderr.write(`The ledger is streamed to ${printable(stream?.host ?? '')}.${advice}\n`);
}

export async function endStream(context: Context, options: AdminOptions): Promise<void> {
  const { json } = options;
  const state = await (await ledgerOf(context, options)).endStream();
  context.stdout.write(json ? jsonLine(state) : 'The ledger is no longer streamed.\n');
}
