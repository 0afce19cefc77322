import type { FileChange } from './file-change.ts';
import { assertWritable, readText } from './text-file.ts';

/** Planned texts of files. Two installations may edit one file, and the second sees the first one's edit. */
export class Draft {
  private planned = new Map<string, FileChange>();

  read(path: string): string | undefined {
    const change = this.planned.get(path);
    return change ? change.after : readText(path);
  }

  /** @throws if the file could not be written. */
  write(path: string, after: string | undefined, mode?: number): void {
    const { before } = this.planned.get(path) ?? { before: readText(path) };
    if (after !== before) assertWritable(path);
    this.planned.set(path, { path, before, after, mode });
  }

  /** Drafts all that `work` writes or, if it throws, none of it. */
  atomically<T>(work: () => T): T {
    const saved = new Map(this.planned);
    try {
      return work();
    } catch (error) {
      this.planned = saved;
      throw error;
    }
  }

  changes(): FileChange[] {
    return [...this.planned.values()].filter(({ before, after }) => before !== after);
  }
}
