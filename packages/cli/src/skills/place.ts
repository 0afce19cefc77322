import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isThere, type SkillFile } from '@checkrein/sdk/skills';

/** Writes a skill beside the hosts' folder, then renames it in: a host finds all of it or none. What was there stays on failure. */
export function place(files: readonly SkillFile[], folder: string): void {
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(join(dirname(dirname(folder)), '.checkrein-'));
  const [draft, former] = [join(scratch, 'new'), join(scratch, 'old')];
  try {
    for (const { path, bytes, executable } of files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), bytes, { mode: executable ? 0o755 : 0o644, flag: 'wx' });
    }
    if (isThere(folder)) renameSync(folder, former);
    renameSync(draft, folder);
  } finally {
    if (isThere(former) && !isThere(folder)) renameSync(former, folder);
    rmSync(scratch, { recursive: true, force: true });
  }
}
