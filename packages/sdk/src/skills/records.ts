import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ScanFinding } from '@checkrein/hooks-core/scanning';
import type { TrustDecision } from '@checkrein/hooks-core/skills';
import { list, writeWhole } from '../world/disk.ts';

/** What is known of a skill beside its files. */
export interface SkillRecord {
  folder: string;
  source?: string;
  /** The version whose scan is on the ledger. */
  screened?: string;
  decision?: TrustDecision;
  /** What the model found in one version. */
  audit?: { digest: string; findings: ScanFinding[] };
  /** `link` is the text of the symlink that stood in the skill's place. */
  quarantine?: { from: string; link?: string };
}

const MAX_RECORDS = 5000;

export const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** A file for each skill, so that the daemon, the command line and the SDK share them without a lock. */
export class SkillRecords {
  constructor(private readonly folder: string) {}

  of(folder: string): SkillRecord {
    return this.read(this.pathOf(folder)) ?? { folder };
  }

  /** Those whose skill still exists. */
  all(): SkillRecord[] {
    return this.stored().filter(({ folder }) => isThere(folder));
  }

  save(record: SkillRecord): void {
    if (this.names().length >= MAX_RECORDS) {
      for (const { folder } of this.stored()) if (!isThere(folder)) this.remove(folder);
      if (this.names().length >= MAX_RECORDS && !isThere(this.pathOf(record.folder)))
        throw new Error(`more than ${MAX_RECORDS} skills are known. Delete some`);
    }
    writeWhole(this.pathOf(record.folder), JSON.stringify(record));
  }

  remove(folder: string): void {
    rmSync(this.pathOf(folder), { force: true });
  }

  private names(): string[] {
    return (list(this.folder) ?? []).filter((name) => name.endsWith('.json'));
  }

  private stored(): SkillRecord[] {
    return this.names().flatMap((name) => this.read(join(this.folder, name)) ?? []);
  }

  private pathOf(folder: string): string {
    return join(this.folder, `${createHash('sha256').update(folder).digest('hex').slice(0, 32)}.json`);
  }

  private read(path: string): SkillRecord | undefined {
    try {
      return isThere(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
    } catch (cause) {
      throw new Error(`${path} is damaged. Delete it, and set that skill's trust again`, { cause });
    }
  }
}
