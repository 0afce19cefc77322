import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The files below a folder, by relative path. A link to a file counts as that file, and no link to a folder is followed. */
export function filesIn(root: string, isLeftOut: (path: string) => boolean = () => false, below = ''): string[] {
  if (!existsSync(join(root, below))) return [];
  return readdirSync(join(root, below), { withFileTypes: true }).flatMap((entry) => {
    const path = below ? `${below}/${entry.name}` : entry.name;
    if (isLeftOut(path)) return [];
    if (entry.isDirectory()) return filesIn(root, isLeftOut, path);
    return statSync(join(root, path), { throwIfNoEntry: false })?.isFile() ? [path] : [];
  });
}

export const makeParent = (path: string) => mkdirSync(dirname(path), { recursive: true, mode: 0o700 });

export const isHead = (path: string) => path.endsWith('.head');

/** A head is overwritten in place, so a read may meet a write halfway. Two that agree have not. */
function readHead(path: string): Buffer {
  for (;;) {
    const content = readFileSync(path);
    if (content.equals(readFileSync(path))) return content;
  }
}

/** A file that a running process has removed meanwhile is passed over. */
export function copyFile(from: string, to: string): void {
  makeParent(to);
  try {
    if (isHead(from)) writeFileSync(to, readHead(from), { mode: 0o600 });
    else copyFileSync(from, to);
  } catch (error) {
    if (existsSync(from)) throw error;
  }
}
