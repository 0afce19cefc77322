import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { keyFileIn, MasterKeys } from '@checkrein/control-plane/vault';
import { createStateFolder, stateLayout } from '@checkrein/sdk/local';
import type { Context } from '../context.ts';
import { counted } from '../report/counted.ts';
import { jsonLine } from '../report/printable.ts';

interface Backup {
  file: string;
  server: boolean;
  json: boolean;
}

const keysIn = (path: string) => new MasterKeys(readFileSync(path, 'utf8'), path).lines();
const asFile = (keys: string[]) => keys.map((key) => `${key}\n`).join('');

function keyFileOf({ home }: Context, server: boolean): string {
  const { folder } = stateLayout(home);
  return keyFileIn(server ? join(folder, 'server') : folder);
}

export function backUpKeys(context: Context, { file, server, json }: Backup): void {
  const [own, path] = [keyFileOf(context, server), resolve(context.cwd, file)];
  if (!existsSync(own)) throw new Error(`There is no master key at ${own} yet.`);
  if (existsSync(path)) throw new Error(`${path} exists. Name a new file.`);
  const keys = keysIn(own);
  writeFileSync(path, asFile(keys), { mode: 0o600, flag: 'wx', flush: true });
  const told = `Saved ${counted(keys.length, 'master key')} to ${path}. Keep it apart from the database.\n`;
  context.stdout.write(json ? jsonLine({ file: path, keys: keys.length }) : told);
}

/** It only adds, so what was encrypted since the backup stays readable. */
export function restoreKeys(context: Context, { file, server, json }: Backup): void {
  const own = keyFileOf(context, server);
  const present = existsSync(own) ? keysIn(own) : [];
  const missing = keysIn(resolve(context.cwd, file)).filter((key) => !present.includes(key));
  createStateFolder(stateLayout(context.home));
  mkdirSync(dirname(own), { recursive: true, mode: 0o700 });
  if (missing.length > 0) appendFileSync(own, `\n${asFile(missing)}`, { mode: 0o600, flush: true });
  context.stdout.write(
    json ? jsonLine({ restored: missing.length }) : `Added ${counted(missing.length, 'master key')} to ${own}.\n`,
  );
}
