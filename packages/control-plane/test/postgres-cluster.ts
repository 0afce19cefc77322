// Vitest's global set-up. One cluster serves a whole run, on a private socket, and starts only if a suite needs it.
import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
const folders = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(':'),
];
const bin = folders.find((folder) => existsSync(join(folder, 'initdb')));

export const POSTGRES = { program: 'PostgreSQL', present: bin !== undefined, install: 'apt-get install postgresql' };

/** Postgres refuses to run as root. */
function owner() {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

const run = (folder: string, program: string, ...args: string[]) =>
  execFileSync(join(bin ?? '', program), ['-D', 'data', ...args], { cwd: folder, stdio: 'pipe', ...owner() });

const settingsFor = (folder: string) => `-F -k ${folder} -c listen_addresses=''`;

function isFirst(folder: string): boolean {
  return mkdirSync(join(folder, 'starting'), { recursive: true }) !== undefined;
}

export async function startCluster(folder: string): Promise<void> {
  const ready = join(folder, 'ready');
  if (isFirst(folder)) {
    const user = owner();
    if (user) chownSync(folder, user.uid, user.gid);
    run(folder, 'initdb', '--no-sync', '--auth=trust', '--username=postgres', '--encoding=UTF8', '--locale=C');
    run(folder, 'pg_ctl', '-w', '-l', 'log', '-o', settingsFor(folder), 'start');
    writeFileSync(ready, '');
  }
  while (!existsSync(ready)) await sleep(50);
}

/** A socket's path must be short, and the postgres user must be able to reach it. */
const newFolder = () => mkdtempSync('/tmp/checkrein-pg-');

function remove(folder: string): void {
  if (existsSync(join(folder, 'data/postmaster.pid'))) run(folder, 'pg_ctl', '-m', 'immediate', 'stop');
  rmSync(folder, { recursive: true, force: true });
}

/** A cluster that a test may crash. */
export async function ownCluster() {
  const folder = newFolder();
  await startCluster(folder);
  const control = (...args: string[]) =>
    promisify(execFile)(join(bin ?? '', 'pg_ctl'), ['-D', 'data', '-w', ...args], { cwd: folder, ...owner() });
  return {
    url: `postgresql://postgres@localhost/postgres?host=${folder}`,
    crash: () => control('-m', 'immediate', 'stop'),
    start: () => control('-l', 'log', '-o', settingsFor(folder), 'start'),
    remove: () => remove(folder),
  };
}

export default function setup({ provide }: { provide(name: string, value: string): void }) {
  const folder = newFolder();
  provide('postgresFolder', folder);
  return () => remove(folder);
}
