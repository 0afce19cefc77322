import type { ConnectorRow } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { type AdminOptions, adminClient } from './admin-client.ts';

const connectorsOf = async (context: Context, options: AdminOptions) =>
  (await adminClient(context, options)).connectors;

const lineOf = ({ id, created_at, scope, client_name }: ConnectorRow) =>
  `${printable(`${id}  ${created_at.slice(0, 10)}  ${scope}  ${client_name}`)}\n`;

export async function listConnectors(context: Context, options: AdminOptions): Promise<void> {
  const { connectors } = await (await connectorsOf(context, options)).list();
  context.stdout.write(
    options.json ? jsonLine({ connectors }) : connectors.map(lineOf).join('') || 'No client is connected.\n',
  );
}

export async function revokeConnector(context: Context, options: AdminOptions & { id: string }): Promise<void> {
  const { id } = options;
  const revoked = await (await connectorsOf(context, options)).revoke(id);
  context.stdout.write(options.json ? jsonLine(revoked) : `Revoked ${printable(id)}.\n`);
}
