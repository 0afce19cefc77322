import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@checkrein/sdk/printable';
import type { AuditEntry } from './audit-entry.ts';
import { prepareFolder, readWorkspaceId } from './state-file.ts';

export interface EvidenceOptions {
  folder: string;
  /** The age at which a lock is taken over. */
  staleMs: number;
  maxEntries?: number;
}

interface EvidenceQuery {
  project?: string;
  environment?: string;
  provider?: string;
  limit: number;
}

function parsed(line: string): AuditEntry | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}

function matches(entry: AuditEntry, { project, environment, provider }: EvidenceQuery): boolean {
  const pairs = [
    [project, entry.projectSlug],
    [environment, entry.environment],
    [provider, entry.provider],
  ];
  const isEvidence = entry.dashclawDecisionId || entry.dashclawActionId || entry.dashclawError;
  return Boolean(isEvidence) && pairs.every(([wanted, found]) => !wanted || wanted === found);
}

/** The local record of what the tools did. Its folder is made with the first entry. */
export class Evidence {
  private readonly log: string;
  private lastWrite: Promise<unknown> = Promise.resolve();

  /** @param key The API key, which is masked whatever it looks like. */
  constructor(
    private readonly options: EvidenceOptions,
    private readonly key?: string,
  ) {
    this.log = join(options.folder, 'audit.log');
  }

  stateProblem(): string | undefined {
    try {
      return void readWorkspaceId(this.options.folder);
    } catch (error) {
      return messageOf(error);
    }
  }

  append(entry: AuditEntry): Promise<void> {
    const write = this.lastWrite.then(async () => {
      // The redactor is too large for the server's start.
      const { appendEntry } = await import('./audit-log.ts');
      prepareFolder(this.options.folder);
      await appendEntry(this.log, entry, this.options, this.key);
    });
    this.lastWrite = write.catch(() => {});
    return write;
  }

  /** The newest entries that match, newest first, and how many lines could not be read. */
  async read(query: EvidenceQuery) {
    const workspaceId = readWorkspaceId(this.options.folder);
    const entries: AuditEntry[] = [];
    let unreadableLines = 0;
    for await (const line of existsSync(this.log) ? (await open(this.log)).readLines() : []) {
      if (!line.trim()) continue;
      const entry = parsed(line.trim());
      if (!entry) unreadableLines++;
      else if (matches(entry, query) && entries.push(entry) > 2 * query.limit) entries.splice(0, query.limit);
    }
    return { workspaceId, entries: entries.slice(-query.limit).reverse(), unreadableLines };
  }
}
