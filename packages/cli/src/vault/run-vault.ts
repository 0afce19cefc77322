import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import type { SecretRecord } from '@checkrein/sdk/wire';
import { type AdminOptions, adminClient } from '../access/admin-client.ts';
import type { Context } from '../context.ts';
import { jsonLine, printable } from '../report/printable.ts';

interface Named extends AdminOptions {
  name: string;
  agent: string | undefined;
}

const vaultOf = async (context: Context, options: AdminOptions) => (await adminClient(context, options)).vault;

interface Terms {
  domain: string[] | undefined;
  totp: boolean | undefined;
  use: string | undefined;
  holder: string | undefined;
}

export async function setSecret(context: Context, options: Named & Terms): Promise<void> {
  const { name, agent, json, domain: domains, totp, holder } = options;
  const use = options.use as SecretRecord['use'] | undefined;
  // A terminal would show the value as it is typed.
  const bytes = Reflect.get(context.stdin, 'isTTY') ? Buffer.alloc(0) : await buffer(context.stdin);
  if (!isUtf8(bytes))
    throw new Error('The value is not UTF-8 text. Save it as UTF-8, or store a binary key in base64.');
  const value = new TextDecoder().decode(bytes).replace(/\r?\n$/, '');
  if (value === '') throw new Error('Pipe the value in, as in "checkrein vault set NAME < file".');
  const { secret } = await (await vaultOf(context, options)).set({
    name,
    value,
    agent_id: agent,
    domains,
    totp,
    use,
    holder,
  });
  context.stdout.write(json ? jsonLine(secret) : `Stored ${secret.name}.\n`);
}

export async function listSecrets(context: Context, options: AdminOptions): Promise<void> {
  const { json } = options;
  const { secrets } = await (await vaultOf(context, options)).list();
  const width = Math.max(0, ...secrets.map(({ name }) => name.length));
  const lines = secrets.map(({ name, agent_id, key_id, updated_at, use, totp, domains }) => {
    const terms = [`for ${use}`, ...(totp ? ['TOTP'] : []), ...domains].join(', ');
    return `${printable(`${name.padEnd(width)}  ${updated_at}  key ${key_id}  ${terms}  ${agent_id ?? 'every agent'}`)}\n`;
  });
  context.stdout.write(json ? jsonLine({ secrets }) : lines.join('') || 'The vault is empty.\n');
}

export async function removeSecret(context: Context, options: Named): Promise<void> {
  const { name, agent, json } = options;
  const removed = await (await vaultOf(context, options)).delete(name, { agent_id: agent });
  context.stdout.write(json ? jsonLine(removed) : `Removed ${removed.name}.\n`);
}

export async function rotateKey(context: Context, options: AdminOptions): Promise<number> {
  const { json } = options;
  const rotation = await (await vaultOf(context, options)).rotate();
  const { key_id, new_key, unreadable } = rotation;
  const lines = [
    new_key
      ? `The new master key is ${key_id}. Back it up: checkrein vault backup FILE`
      : `The secrets are under the master key ${key_id}. A new one has to come from the server's operator.`,
    ...(unreadable.length > 0 ? [`No key opens ${unreadable.join(', ')}. Restore a backup, or set them again.`] : []),
  ];
  context.stdout.write(json ? jsonLine(rotation) : `${lines.join('\n')}\n`);
  return unreadable.length > 0 ? 1 : 0;
}
