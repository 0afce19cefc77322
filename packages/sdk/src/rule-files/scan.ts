import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import type { TextScan } from '@checkrein/hooks-core/injection';
import { pause } from '../world/pause.ts';
import { RecentMap } from '../world/recent-map.ts';

const MAX_MEGABYTES = 4;
const scans = new RecentMap<string, TextScan>(256);

/** Scans what is, or is about to be, in a rule file. The same text at the same path is scanned once. */
export async function scanRules(path: string, text: string): Promise<TextScan> {
  const key = createHash('sha256').update(`${path}\0`).update(text).digest('base64');
  const known = scans.get(key);
  if (known) return known;
  const { scanTextInSlices } = await import('@checkrein/hooks-core/injection');
  const scan = await scanTextInSlices(text, { source: path, kind: 'instructions' }, pause);
  // A copy, since an excerpt would keep the whole text alive.
  scans.set(key, structuredClone(scan));
  return scan;
}

async function textOf(path: string): Promise<string> {
  const found = await stat(path);
  if (!found.isFile()) throw new Error('it is not a file');
  if (found.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
  return new TextDecoder().decode(await readFile(path));
}

/** The verdict on a file whose text is withheld for a reason other than what it says. */
export function withheld(path: string, id: string, message: string): TextScan {
  const finding = {
    id,
    category: 'unscanned',
    severity: 'high',
    message,
    location: { source: path, line: 1 },
  } as const;
  return { score: 100, verdict: 'block', findings: [finding] };
}

/** A file that cannot be scanned is blocked, or padding would be a way past the scan. */
export async function scanRuleFile(path: string): Promise<TextScan & { text: string }> {
  let text: string;
  try {
    text = await textOf(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { ...withheld(path, 'unreadable-rule-file', `The file cannot be scanned: ${code ?? message}.`), text: '' };
  }
  return { ...(await scanRules(path, text)), text };
}
