import type { Checkrein } from '@checkrein/sdk';
import { type GrantRecord, grainSchema } from '@checkrein/sdk/wire';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { findRequest } from './pending.ts';

export const describeAdvice = ({ advice }: { advice: string[] }): string =>
  advice.map((line) => `Note: ${printable(line)}\n`).join('');

export const describeGrant = ({ covers, grain, example, agent, project, rules }: GrantRecord): string =>
  printable(
    `${grain === 'exact' ? example : covers}, for ${agent || 'any agent'}${project ? ` in ${project}` : ''} (lifts ${rules.join(', ')})`,
  );

export const describeNewGrant = (grant: GrantRecord): string =>
  `Always allowed: ${describeGrant(grant)}.\nTo take it back: checkrein grants revoke ${grant.id}\n`;

interface Options {
  id: string;
  always: string;
  edit?: string;
  reason?: string;
  json: boolean;
}

/** `id` is a waiting request, which is approved too, or any earlier ask, such as one that the host's prompt put. */
export async function runAlways(context: Context, client: Checkrein, options: Options): Promise<void> {
  const { data: grain } = grainSchema.safeParse(options.always.toLowerCase());
  if (!grain) throw new UsageError(`--always takes one of ${grainSchema.options.join(', ')}.`);
  if (options.edit !== undefined) throw new UsageError('--always does not go with --edit.');
  const request = await findRequest(client, options.id).catch(() => undefined);
  const { grant } =
    request?.status === 'pending_approval'
      ? await client.approvals.answer(request.action_id, {
          decision: 'allow',
          always: grain,
          reasoning: options.reason,
        })
      : await client.controls.grant({ id: request?.action_id ?? options.id, grain });
  if (grant) context.stdout.write(options.json ? jsonLine({ grant }) : describeNewGrant(grant));
}
