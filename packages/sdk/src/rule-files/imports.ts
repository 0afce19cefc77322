import { dirname, join, resolve } from 'node:path';
import type { TextScan } from '@checkrein/hooks-core/injection';
import { realPath, statOf } from '../world/disk.ts';
import { scanRuleFile } from './scan.ts';

/** As deep as Claude Code and Gemini CLI follow them. */
const MAX_DEPTH = 5;
const IMPORT = /(?<![^\s(*_>\uFEFF])@((?:[^\s\\`]|\\ ){1,1024})/g;
const NOT_TEXT = /\.(?:png|jpe?g|gif|webp|ico|pdf|zip|gz|mp[34]|woff2?)$/i;

/** Mentions inside code count too: hosts differ on what is code, and a scan too many costs little. */
function importsOf(path: string, text: string, home: string): string[] {
  const written = Array.from(text.matchAll(IMPORT), ([, name = '']) => name.replaceAll('\\ ', ' ').replace(/#.*/, ''));
  return [...new Set(written.flatMap((name) => [name, name.replace(/[.,;:!?)*_]{1,8}$/, '')]))]
    .map((name) => (name.startsWith('~/') ? join(home, name.slice(2)) : resolve(dirname(path), name)))
    .filter((file) => !NOT_TEXT.test(file) && statOf(file)?.isFile());
}

/** Scans rule files, and the files that they import with `@path`. A file is scanned once, by whatever name. */
export async function scanWithImports(paths: Iterable<string>, home: string): Promise<Map<string, TextScan>> {
  const scans = new Map<string, TextScan>();
  const seen = new Set<string>();
  const queue = Array.from(paths, (path) => ({ path, depth: 0 }));
  for (const { path, depth } of queue) {
    const real = realPath(path);
    if (seen.has(real)) continue;
    seen.add(real);
    const { text, ...scan } = await scanRuleFile(path);
    scans.set(path, scan);
    if (depth === MAX_DEPTH) continue;
    for (const file of importsOf(path, text, home)) queue.push({ path: file, depth: depth + 1 });
  }
  return scans;
}
