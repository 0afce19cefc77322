import {
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  opendirSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, posix } from 'node:path';
import type { World } from '@checkrein/hooks-core';
import { decodeByMark } from './decode.ts';

const MAX_TEXT_BYTES = 1024 * 1024;
const MAX_NAMES = 10_000;
const MAX_LINKS = 40;
// A missing file is the usual case, and throwing for it costs more than the system call.
const QUIET = { throwIfNoEntry: false } as const;

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const statOf = (path: string): Stats | undefined => attempt(() => statSync(path, QUIET));

/** Changes whenever the file does. */
export function versionOf(path: string): string {
  const stat = statOf(path);
  return stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : '';
}

export const kind: World['kind'] = (path) => {
  try {
    const stat = statSync(path, QUIET);
    if (!stat) return 'missing';
    return stat.isDirectory() ? 'directory' : 'file';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? 'missing' : undefined;
  }
};

export function realPath(path: string): string {
  const whole = statOf(path) && attempt(() => realpathSync.native(path));
  if (whole) return whole;
  let real = '/';
  let links = 0;
  const rest = path.split('/').reverse();
  for (let name = rest.pop(); name !== undefined; name = rest.pop()) {
    const next = posix.join(real, name);
    const stat = attempt(() => lstatSync(next, QUIET));
    const target = stat?.isSymbolicLink() && links++ < MAX_LINKS ? attempt(() => readlinkSync(next)) : undefined;
    if (target) {
      if (target.startsWith('/')) real = '/';
      rest.push(...target.split('/').reverse());
    } else if (stat?.isDirectory()) real = next;
    else return posix.resolve(next, `./${rest.reverse().join('/')}`);
  }
  return real;
}

export const list: World['list'] = (folder) => {
  const found = kind(folder);
  if (found !== 'directory') return found && [];
  return attempt(() => {
    const open = opendirSync(folder, { bufferSize: 256 });
    try {
      const names: string[] = [];
      for (let entry = open.readSync(); entry; entry = open.readSync()) {
        if (names.push(entry.name) > MAX_NAMES) return undefined;
      }
      return names.sort();
    } finally {
      open.closeSync();
    }
  });
};

function readBytes(path: string): Buffer | undefined {
  const stat = statOf(path);
  if (!stat?.isFile() || stat.size > MAX_TEXT_BYTES) return undefined;
  return attempt(() => {
    // The path may have become a pipe since the check.
    const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const buffer = Buffer.allocUnsafe(stat.size);
      return buffer.subarray(0, readSync(file, buffer, 0, stat.size, 0));
    } finally {
      closeSync(file);
    }
  });
}

export const readText: World['readText'] = (path) => {
  const bytes = readBytes(path);
  return bytes?.includes(0) ? undefined : bytes?.toString();
};

export function readUtf16(path: string): string | undefined {
  const bytes = readBytes(path);
  const text = bytes && decodeByMark(bytes);
  return text?.includes('\0') ? undefined : text;
}

/** Replaces a private file in one step. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
