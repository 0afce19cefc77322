// A line of JSON for each entry, up to the first empty line. It is overwritten in place, as growing a file costs more.
import { constants, existsSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';
import type { Draft } from '../ledger/entry.ts';

const pathIn = ({ folder }: StateLayout) => join(folder, 'ledger.journal');

export function journalledDrafts(layout: StateLayout): Draft[] {
  const drafts: Draft[] = [];
  const text = existsSync(pathIn(layout)) ? readFileSync(pathIn(layout), 'utf8') : '';
  try {
    for (const line of text.split('\n')) drafts.push(JSON.parse(line));
  } catch {
    // The empty line, or one that is being written.
  }
  return drafts.filter((draft) => typeof draft?.id === 'string');
}

export class JournalFile {
  private readonly file: number;
  private end = 0;

  constructor(layout: StateLayout) {
    this.file = openSync(pathIn(layout), constants.O_WRONLY | constants.O_CREAT, 0o600);
  }

  get size(): number {
    return this.end;
  }

  add(draft: Draft): void {
    const line = `${JSON.stringify(draft)}\n\n`;
    const written = writeSync(this.file, line, this.end);
    if (written < Buffer.byteLength(line)) throw new Error('the disk is full');
    this.end += written - 1;
  }

  clear(): void {
    writeSync(this.file, '\n', 0);
    this.end = 0;
  }
}
