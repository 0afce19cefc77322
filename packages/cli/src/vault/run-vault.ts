import { text } from 'node:stream/consumers';
import { Checkrein } from '@checkrein/sdk';
import { adminEndpoint } from '../access/admin-endpoint.ts';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';

interface Named {
  name: string;
  agent: string | undefined;
  json: boolean;
}

const vaultOf = async (context: Context) => new Checkrein(await adminEndpoint(context)).vault;

export async function setSecret(context: Context, { name, agent, json }: Named): Promise<void> {
  // A terminal would show the value as it is typed.
  const value = Reflect.get(context.stdin, 'isTTY') ? '' : (await text(context.stdin)).replace(/\r?\n$/, '');
  if (value === '') throw new Error('Pipe the value in, as in "checkrein vault set NAME < file".');
  const { secret } = await (await vaultOf(context)).set({ name, value, agent_id: agent });
  context.stdout.write(json ? jsonLine(secret) : `Stored ${secret.name}.\n`);
}

export async function listSecrets(context: Context, { json }: { json: boolean }): Promise<void> {
  const { secrets } = await (await vaultOf(context)).list();
  const width = Math.max(0, ...secrets.map(({ name }) => name.length));
  const lines = secrets.map(
    ({ name, agent_id, key_id, updated_at }) =>
      `${printable(`${name.padEnd(width)}  ${updated_at}  key ${key_id}  ${agent_id ?? 'every agent'}`)}\n`,
  );
  context.stdout.write(json ? jsonLine({ secrets }) : lines.join('') || 'The vault is empty.\n');
}

export async function removeSecret(context: Context, { name, agent, json }: Named): Promise<void> {
  const removed = await (await vaultOf(context)).delete(name, { agent_id: agent });
  context.stdout.write(json ? jsonLine(removed) : `Removed ${removed.name}.\n`);
}
