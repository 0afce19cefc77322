// A file's name may be any bytes, so a path inside a tree is a string with one character for each byte.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  constants,
  copyFileSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  rmSync,
  type Stats,
  utimesSync,
} from 'node:fs';

const BLOCK_BYTES = 256 * 1024;

export const bytesOf = (path: string): string => Buffer.from(path).toString('latin1');
export const textOf = (path: string): string => Buffer.from(path, 'latin1').toString();
export const below = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);
export const inTree = (root: string, path: string): Buffer => Buffer.from(`${bytesOf(root)}/${path}`, 'latin1');

/** A file, link or folder. Sockets, pipes and devices hold no work, and count as missing. */
export function entryAt(path: Buffer): Stats | undefined {
  const stat = lstatSync(path, { throwIfNoEntry: false });
  return stat && (stat.isFile() || stat.isDirectory() || stat.isSymbolicLink()) ? stat : undefined;
}

export const namesIn = (folder: Buffer): string[] => readdirSync(folder, 'latin1');
export const targetOf = (link: Buffer): string => readlinkSync(link, 'latin1');
export const modeOf = ({ mode }: Stats): number => mode & 0o777;

/** Copy-on-write where the disk has it. Build tools go by the times, so those are kept. */
export function cloneFile(from: Buffer, to: Buffer, { atimeMs, mtimeMs }: Stats): void {
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
  utimesSync(to, atimeMs / 1000, mtimeMs / 1000);
}

export function sameBytes(one: Buffer, other: Buffer, size: number): boolean {
  const [a, b] = [openSync(one, 'r'), openSync(other, 'r')];
  const length = Math.min(size + 1, BLOCK_BYTES);
  const [left, right] = [Buffer.allocUnsafe(length), Buffer.allocUnsafe(length)];
  try {
    for (;;) {
      const read = left.subarray(0, readSync(a, left));
      if (!read.equals(right.subarray(0, readSync(b, right)))) return false;
      if (read.length === 0) return true;
    }
  } finally {
    closeSync(a);
    closeSync(b);
  }
}

/** Some tools leave folders that their owner may not write to. */
export function removeTree(folder: string): void {
  spawnSync('chmod', ['-R', 'u+rwX', folder]);
  rmSync(folder, { recursive: true, force: true });
}
