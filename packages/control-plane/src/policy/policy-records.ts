import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '../ledger/chain.ts';

const MAX_RECORDS = 1000;

/** A folder in the state folder that holds one small JSON record for each policy file. */
export class PolicyRecords<Record> {
  constructor(private readonly folder: string) {}

  read(policyFile: string): Record | undefined {
    const path = this.pathFor(policyFile);
    try {
      return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Whether there is a state folder to write to. There is none before activation. */
  get isAvailable(): boolean {
    return existsSync(dirname(this.folder));
  }

  write(policyFile: string, record: Record): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const path = this.pathFor(policyFile);
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, JSON.stringify(record), { mode: 0o600 });
    renameSync(draft, path);
    this.dropOldest();
  }

  remove(policyFile: string): void {
    if (existsSync(this.folder)) rmSync(this.pathFor(policyFile), { force: true });
  }

  private pathFor(policyFile: string): string {
    return join(this.folder, `${sha256(policyFile)}.json`);
  }

  private dropOldest(): void {
    const names = readdirSync(this.folder);
    if (names.length <= MAX_RECORDS) return;
    const newestFirst = names
      .map((name) => join(this.folder, name))
      .map((path) => ({ path, written: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.written - a.written);
    for (const { path } of newestFirst.slice(MAX_RECORDS)) rmSync(path, { force: true });
  }
}
