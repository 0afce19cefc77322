import { type FileChange, realChanges } from './file-change.ts';
import { readText } from './text-file.ts';

/** Planned texts of files. Two installations may edit one file, and the second sees the first one's edit. */
export class Draft {
  private readonly planned = new Map<string, FileChange>();

  read(path: string): string | undefined {
    const change = this.planned.get(path);
    return change ? change.after : readText(path);
  }

  write(path: string, after: string | undefined, mode?: number): void {
    const { before } = this.planned.get(path) ?? { before: readText(path) };
    this.planned.set(path, { path, before, after, mode });
  }

  /** @throws if one of them could not be written. */
  changes(): FileChange[] {
    return realChanges([...this.planned.values()]);
  }
}
