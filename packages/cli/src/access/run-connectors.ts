import { Checkrein } from '@checkrein/sdk';
import type { ConnectorRow } from '@checkrein/sdk/wire';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';
import { adminEndpoint } from './admin-endpoint.ts';

const connectorsOf = async (context: Context) => new Checkrein(await adminEndpoint(context)).connectors;

const lineOf = ({ id, created_at, scope, client_name }: ConnectorRow) =>
  `${printable(`${id}  ${created_at.slice(0, 10)}  ${scope}  ${client_name}`)}\n`;

export async function listConnectors(context: Context, { json }: { json: boolean }): Promise<void> {
  const { connectors } = await (await connectorsOf(context)).list();
  context.stdout.write(
    json ? jsonLine({ connectors }) : connectors.map(lineOf).join('') || 'No client is connected.\n',
  );
}

export async function revokeConnector(context: Context, { json, id }: { json: boolean; id: string }): Promise<void> {
  const revoked = await (await connectorsOf(context)).revoke(id);
  context.stdout.write(json ? jsonLine(revoked) : `Revoked ${printable(id)}.\n`);
}
