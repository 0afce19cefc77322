import type { KeyRow, Role } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { type AdminOptions, adminClient } from './admin-client.ts';

interface Options extends AdminOptions {
  workspace?: string;
}

const keysOf = async (context: Context, options: AdminOptions) => (await adminClient(context, options)).keys;

const lineOf = ({ id, prefix, role, name, owner, revoked_at }: KeyRow) =>
  `${printable(`${id}  ${prefix}…  ${(revoked_at ? 'revoked' : role).padEnd(8)}  ${name}${owner ? ` (${owner})` : ''}`)}\n`;

export async function listKeys(context: Context, options: Options): Promise<void> {
  const { json, workspace } = options;
  const { keys } = await (await keysOf(context, options)).list({ workspace });
  const lines = keys.map(lineOf).join('') || 'There are no keys. Make one with "checkrein keys create".\n';
  context.stdout.write(json ? jsonLine({ keys }) : lines);
}

export async function createKey(
  context: Context,
  options: Options & { role: string; name?: string; owner?: string },
): Promise<void> {
  const { json, workspace, role, name, owner } = options;
  const created = await (await keysOf(context, options)).create({ workspace, name, owner, role: role as Role });
  // The key stands alone on stdout, for a script to capture.
  context.stdout.write(json ? jsonLine(created) : `${printable(created.key)}\n`);
  if (!json) context.stderr.write(`Created ${printable(created.id)}. The key cannot be shown again.\n`);
}

export async function revokeKey(context: Context, options: Options & { id: string }): Promise<void> {
  const { json, workspace, id } = options;
  const revoked = await (await keysOf(context, options)).revoke(id, { workspace });
  context.stdout.write(json ? jsonLine(revoked) : lineOf(revoked));
}
