import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin } from '@checkrein/hooks-core';
import type { SkillText } from '@checkrein/hooks-core/skills';
import { realPath, statOf } from '../world/disk.ts';

export interface SkillFile {
  /** From the skill's folder, with forward slashes. */
  path: string;
  bytes: Buffer;
  executable: boolean;
}

const MAX_FILES = 10_000;
export const MAX_BYTES = 100 * 2 ** 20;
const MAX_DEPTH = 32;

/** Running a skill or keeping it in git makes these, and neither changes the skill. */
const BY_PRODUCT = /^(?:\.git|__pycache__|__MACOSX|\.DS_Store|\.pytest_cache)$/i;
const DEPENDENCIES = /^(?:node_modules|\.?venv)$/i;

export const isLeftOut = (name: string): boolean => BY_PRODUCT.test(name) || DEPENDENCIES.test(name);

/** Counts what is about to be read, and refuses before the memory is spent. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  take(size: number): void {
    this.bytes += size;
    if (++this.files > MAX_FILES) throw new Error(`it holds more than ${MAX_FILES} files`);
    if (this.bytes > MAX_BYTES) throw new Error(`it holds more than ${MAX_BYTES / 2 ** 20} MB`);
  }
}

export interface SkillContents {
  files: SkillFile[];
  /** Folders of installed packages, which were not read. */
  dependencies: string[];
  /** Links that lead out of the folder. */
  linksOut: { path: string; target: string }[];
}

/** Links are read as what they lead to, since that is what a host reads. `follows` decides on those that lead out. */
export function readSkillFolder(folder: string, follows: (target: string) => boolean): SkillContents {
  const root = realpathSync(folder);
  const contents: SkillContents = { files: [], dependencies: [], linksOut: [] };
  const allowance = new Allowance();
  const walk = (real: string, prefix: string, above: string[]) => {
    if (above.length > MAX_DEPTH) throw new Error(`it nests more than ${MAX_DEPTH} folders deep`);
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (DEPENDENCIES.test(entry.name)) contents.dependencies.push(path);
      const stats = !isLeftOut(entry.name) && statOf(join(real, entry.name));
      const target = entry.isSymbolicLink() ? realPath(join(real, entry.name)) : join(real, entry.name);
      if (entry.isSymbolicLink() && !isLeftOut(entry.name) && !isWithin(target, root)) {
        contents.linksOut.push({ path, target });
        if (!follows(target)) continue;
      }
      if (!stats || above.includes(target)) continue;
      allowance.take(stats.isFile() ? stats.size : 0);
      if (stats.isDirectory()) walk(target, `${path}/`, [...above, target]);
      else if (stats.isFile())
        contents.files.push({ path, bytes: readFileSync(target), executable: (stats.mode & 0o100) !== 0 });
    }
  };
  walk(root, '', [root]);
  return contents;
}

export function digestOf(files: readonly SkillFile[]): string {
  const hash = createHash('sha256');
  for (const { path, bytes } of [...files].sort((a, b) => (a.path < b.path ? -1 : 1)))
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest('hex');
}

/** ELF, Mach-O, PE and WebAssembly. */
const COMPILED_START = /^(?:7f454c46|c[ef]faedfe|cafebabe|4d5a|0061736d)/;
const UTF8 = new TextDecoder();

export function textOf({ path, bytes }: SkillFile): SkillText {
  const isText = !bytes.subarray(0, 8192).includes(0) || bytes.toString('latin1', 0, 2) === '#!';
  if (isText && !/\.pdf$/i.test(path)) return { path, text: UTF8.decode(bytes) };
  return { path, compiled: COMPILED_START.test(bytes.toString('hex', 0, 4)) || /\.(?:pyc|jar)$/i.test(path) };
}
