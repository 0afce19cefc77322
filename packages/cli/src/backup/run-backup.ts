import { resolve } from 'node:path';
import {
  type BackupReport,
  backUpMachine,
  backUpServer,
  moveToPostgres,
  type RestoreReport,
  restoreMachine,
  restoreServer,
} from '@checkrein/control-plane/server';
import { stateLayout } from '@checkrein/sdk/local';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { printable } from '../report/printable.ts';

type Subject = 'machine' | 'server';

interface Flags {
  folder: string;
  json: boolean;
  replace?: boolean;
}

function placeIn({ home, env }: Context) {
  process.umask(0o077);
  const [databaseUrl, vaultKey] = [env.CHECKREIN_DATABASE_URL?.trim(), env.CHECKREIN_VAULT_KEY];
  return { layout: stateLayout(home), databaseUrl, vaultKey };
}

const print = ({ stdout }: Context, json: boolean, result: object, text: string) =>
  void stdout.write(`${json ? JSON.stringify(result) : text}\n`);

const sizeOf = ({ files, bytes }: BackupReport) => `${files} files (${(bytes / 1e6).toFixed(1)} MB)`;

export async function runBackup(context: Context, subject: Subject, { folder, json }: Flags): Promise<void> {
  const [place, target] = [placeIn(context), resolve(context.cwd, folder)];
  const report = await (subject === 'server' ? backUpServer(place, target) : backUpMachine(place.layout, target));
  const text = `Backed up ${sizeOf(report)} in ${printable(target)}\nIt holds keys and secrets, so keep it private.`;
  print(context, json, report, text);
}

function accessAfter({ unconfirmed, replaced }: RestoreReport): string[] {
  const listed = unconfirmed.map(({ kind, workspace, id, name }) =>
    printable(`  ${kind} ${id} in ${workspace}: ${name}`),
  );
  return [
    'Unused approvals, plan steps, invites and links have ended, as have sign-ins and connections of MCP clients.',
    ...(replaced ? [`What the server had revoked stays revoked. Its own backup is ${printable(replaced)}`] : []),
    ...(listed.length > 0 ? ['These work again. Revoke any that were revoked after the backup:', ...listed] : []),
  ];
}

export async function runRestore(context: Context, subject: Subject, { folder, json, replace }: Flags): Promise<void> {
  const [place, backup] = [placeIn(context), resolve(context.cwd, folder)];
  const report = await (subject === 'server'
    ? restoreServer(place, backup, { replace })
    : restoreMachine(place.layout, backup));
  const lines = [
    `Restored ${sizeOf(report)} from ${printable(report.at)}.`,
    ...accessAfter(report),
    `Now run "checkrein ${subject === 'server' ? 'serve' : 'activate'}", and then "checkrein ledger verify".`,
  ];
  print(context, json, report, lines.join('\n'));
}

export async function runMove(context: Context, { json }: Pick<Flags, 'json'>): Promise<void> {
  const { layout, databaseUrl } = placeIn(context);
  if (!databaseUrl) throw new UsageError('Set CHECKREIN_DATABASE_URL to an empty Postgres database.');
  const rows = await moveToPostgres(layout, databaseUrl);
  const text = `Copied ${rows} rows to Postgres. The SQLite file is as it was.\nFrom now on, run "checkrein serve" with CHECKREIN_DATABASE_URL set.`;
  print(context, json, { rows }, text);
}
