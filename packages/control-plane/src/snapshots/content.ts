import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { RecentMap } from '@checkrein/sdk/world';
import type { Budget } from './budget.ts';
import type { SnapshotKey } from './keyring.ts';
import { bytesOf, type FileState, type RawPath, textOf } from './state.ts';
import { fileState, hasRealParent } from './survey.ts';

const CHUNK_BYTES = 256 * 1024;
/** A file system's clock may be this coarse, so a younger file can change again and keep its times. */
const SETTLED_MS = 2000;
/** The path may have become a link or a pipe since it was listed. */
const SAFELY = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Where a file's content goes as it is read. */
export interface ContentSink {
  key: SnapshotKey;
  add(chunk: string, content: Buffer): Promise<void>;
  /** Takes content that was read earlier, if it still has it. */
  reuse(chunks: readonly string[]): Promise<boolean>;
}

/** Only names the content, for comparing. */
export const namesOnly = (key: SnapshotKey): ContentSink => ({ key, add: async () => {}, reuse: async () => true });

const known = new RecentMap<string, string[]>(8192);
const versionOf = ({ dev, ino, size, mtimeMs, ctimeMs }: Stats) => `${dev} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;

async function chunksOf(file: number, size: number, sink: ContentSink, budget: Budget): Promise<string[]> {
  const chunks: string[] = [];
  for (let position = 0; position < size; ) {
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - position));
    const content = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, position));
    if (content.length === 0) break;
    const chunk = sink.key.nameOf(content);
    chunks.push(chunk);
    await sink.add(chunk, content);
    position += content.length;
    await budget.pace();
  }
  return chunks;
}

/** Streams a regular file into `sink`. Returns nothing if it is gone. */
export async function readContent(path: RawPath, sink: ContentSink, budget: Budget): Promise<FileState | undefined> {
  let file: number;
  try {
    file = openSync(bytesOf(path), SAFELY);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    throw new Error(`${textOf(path)} cannot be read (${code})`, { cause: error });
  }
  try {
    const stat = fstatSync(file);
    if (!stat.isFile() || !hasRealParent(path)) throw new Error(`${textOf(path)} was replaced while it was being read`);
    const version = `${sink.key.id} ${versionOf(stat)}`;
    const isSettled = Date.now() - stat.ctimeMs > SETTLED_MS;
    let chunks = known.get(version);
    if (!chunks || !(await sink.reuse(chunks))) chunks = await chunksOf(file, stat.size, sink, budget);
    if (isSettled) known.set(version, chunks);
    await budget.pace();
    return { ...fileState(stat), chunks };
  } finally {
    closeSync(file);
  }
}
