import type { ConfigFile } from '../config/config-file.ts';
import { aboutFile, readText } from '../config/text-file.ts';
import type { WrittenFile } from './lock-file.ts';
import { sha256 } from './runtime.ts';

/** A file as it would be without us: its original bytes if nobody has edited it since, else with our part cut out. */
export function unguardedText(
  file: ConfigFile,
  text: string | undefined,
  record: WrittenFile | undefined,
): string | undefined {
  if (text === undefined) return undefined;
  if (record?.sha256 === sha256(text)) {
    if (record.backup === null) return undefined;
    const original = readText(record.backup);
    if (original !== undefined) return original;
  }
  return aboutFile(file.path, () => file.withoutGuard(text));
}
