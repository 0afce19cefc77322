import type { StateLayout } from '@checkrein/sdk/local';
import { log } from '../daemon/log.ts';
import { storable } from '../incognito/entries.ts';
import type { Draft } from '../ledger/entry.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { JournalFile, journalledDrafts } from './journal-file.ts';
import { spoolDraft } from './spool.ts';

/** Past this, callers wait for the database, which lets it catch up. */
const MAX_BYTES = 1024 * 1024;

/** Lets a hook be answered after one plain write. Its entry is chained in the database right after the reply. */
export class Journal {
  private readonly file: JournalFile;
  private unchained = 0;
  private isFailing = false;

  constructor(
    private readonly layout: StateLayout,
    private readonly ledger: Ledger,
  ) {
    // What a killed daemon left behind.
    for (const draft of journalledDrafts(layout)) spoolDraft(layout, draft);
    this.file = new JournalFile(layout);
    this.file.clear();
  }

  /** Resolves once the entry would survive the end of this process. While the database fails, so does this. */
  async append(given: Draft): Promise<void> {
    const draft = storable(given);
    if (this.isFailing || this.file.size > MAX_BYTES) {
      await this.ledger.append(draft);
      // An approval that nobody waits for is not written, and so proves nothing.
      this.isFailing &&= draft.kind === 'approval';
      return;
    }
    this.file.add(draft);
    this.unchained++;
    this.chain(draft).catch(log);
  }

  private async chain(draft: Draft): Promise<void> {
    try {
      await this.ledger.append(draft);
    } catch (error) {
      log(error);
      this.isFailing = true;
      // If this fails too, the file is never cleared, and the next daemon finds the entry there.
      spoolDraft(this.layout, draft);
    }
    if (--this.unchained === 0) this.file.clear();
  }
}
