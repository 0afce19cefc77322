import { text } from 'node:stream/consumers';
import { Checkrein } from '@checkrein/sdk';
import type { LedgerStreamStatus } from '@checkrein/sdk/wire';
import { adminEndpoint } from '../access/admin-endpoint.ts';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';

interface Options {
  json: boolean;
}

const OFF = 'The ledger is not streamed. Use "checkrein ledger stream set URL".\n';

const ledgerOf = async (context: Context) => new Checkrein(await adminEndpoint(context)).ledger;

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
export async function showStream(context: Context, { json }: Options): Promise<boolean> {
  const { stream } = await (await ledgerOf(context)).stream();
  context.stdout.write(json ? jsonLine({ stream }) : stream ? describe(stream) : OFF);
  return stream?.state !== 'failing';
}

export async function setStream(context: Context, { json, url, restart }: Options & { url: string; restart: boolean }) {
  const state = await (await ledgerOf(context)).setStream({
    url: url === '-' ? await text(context.stdin) : url,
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

export async function endStream(context: Context, { json }: Options): Promise<void> {
  const state = await (await ledgerOf(context)).endStream();
  context.stdout.write(json ? jsonLine(state) : 'The ledger is no longer streamed.\n');
}
