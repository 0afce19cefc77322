import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import { describeAdvice, describeGrant } from '../approvals/always.ts';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';

export async function runGrants(context: Context, options: AdminOptions): Promise<void> {
  const list = await (await adminClient(context, options)).controls.grants();
  const lines = [
    ...list.grants.map((grant) => `${grant.id}  allows ${describeGrant(grant)}\n`),
    ...list.learned.map(
      ({ id, denies, example, lesson }) =>
        `${id}   ${denies ? 'denies' : 'notes'} calls like ${printable(`"${example}". ${lesson}`)}\n`,
    ),
  ];
  const closing =
    lines.length > 0 ? 'Remove one with "checkrein grants revoke ID".\n' : 'Nothing is always allowed or learned.\n';
  context.stdout.write(options.json ? jsonLine(list) : lines.join('') + closing + describeAdvice(list));
}

export async function runRevoke(context: Context, options: AdminOptions & { id: string }): Promise<void> {
  const list = await (await adminClient(context, options)).controls.revoke(options.id);
  context.stdout.write(options.json ? jsonLine(list) : `Removed ${printable(options.id)}.\n`);
}
