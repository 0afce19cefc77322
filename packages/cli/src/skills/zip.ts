import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { Allowance, isLeftOut, type SkillFile } from '@checkrein/sdk/skills';
import crc32 from 'crc-32';
import { type Entry, fromBuffer, type Options, type ZipFile } from 'yauzl';

/** A symlink's bytes are the path that it leads to. */
export type ArchivedFile = SkillFile & { isLink: boolean };

const MAX_ENTRIES = 50_000;
const MAX_NAME = 1024;
const [FILE_TYPE, SYMLINK] = [0o170000, 0o120000];

const quoted = (name: string) => JSON.stringify(name.slice(0, 200));

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it holds more than ${MAX_ENTRIES} entries`);
  const entries: Entry[] = [];
  return new Promise((done, fail) => {
    zip.on('entry', (entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.on('end', () => done(entries)).on('error', fail);
    zip.readEntry();
  });
}

/** Two names that a disk may take for one would let the scan see one file and the agent another. */
function assertDistinct(paths: readonly string[]): void {
  const files = new Set<string>();
  for (const path of paths) {
    const key = path.normalize('NFC').toLowerCase();
    if (files.has(key)) throw new Error(`it holds ${quoted(path)} twice`);
    files.add(key);
  }
  for (const key of files) {
    for (let end = key.indexOf('/'); end > 0; end = key.indexOf('/', end + 1))
      if (files.has(key.slice(0, end))) throw new Error(`${quoted(key.slice(0, end))} is both a file and a folder`);
  }
}

/**
 * Unpacks into memory, so a refusal leaves nothing behind. All limits are checked on the declared sizes before a byte
 * is inflated. yauzl refuses `..` and absolute names, and an entry that outgrows its declared size.
 */
export async function readZip(archive: Buffer): Promise<ArchivedFile[]> {
  const zip = await promisify<Buffer, Options, ZipFile>(fromBuffer)(archive, { lazyEntries: true });
  const allowance = new Allowance();
  const wanted = (await entriesOf(zip)).flatMap((entry) => {
    const path = posix.normalize(entry.fileName);
    if (path.length > MAX_NAME || /\p{Cc}/u.test(path)) throw new Error(`${quoted(path)} is no safe file name`);
    if (path.endsWith('/') || path === '.' || path.split('/').some(isLeftOut)) return [];
    if (entry.isEncrypted()) throw new Error('it is encrypted');
    allowance.take(entry.uncompressedSize);
    return { entry, path };
  });
  assertDistinct(wanted.map(({ path }) => path));
  const open = promisify((entry: Entry, then: Parameters<ZipFile['openReadStream']>[1]) =>
    zip.openReadStream(entry, then),
  );
  const files: ArchivedFile[] = [];
  for (const { entry, path } of wanted) {
    const bytes = await buffer(await open(entry));
    if (crc32.buf(bytes) >>> 0 !== entry.crc32) throw new Error(`${quoted(path)} is damaged`);
    const mode = entry.externalFileAttributes >>> 16;
    files.push({ path, bytes, executable: (mode & 0o100) !== 0, isLink: (mode & FILE_TYPE) === SYMLINK });
  }
  return files;
}

const MAX_HOPS = 8;

/** The files below `folder`, with each link replaced by a copy of what it leads to in the archive. */
export function filesBelow(all: readonly ArchivedFile[], folder: string): SkillFile[] {
  const allowance = new Allowance();
  const byPath = new Map(all.map((file) => [file.path, file]));
  const copy = (from: string, to: string, hops: number): SkillFile[] => {
    const file = byPath.get(from);
    const prefix = from === '.' ? '' : `${from}/`;
    if (!file) {
      const inner = all.filter(({ path }) => path.startsWith(prefix));
      return inner.flatMap(({ path }) => copy(path, posix.join(to, path.slice(prefix.length)), hops));
    }
    allowance.take(file.bytes.length);
    if (!file.isLink) return [{ path: to, bytes: file.bytes, executable: file.executable }];
    const written = file.bytes.toString();
    const target = posix.join(posix.dirname(from), written).replace(/\/$/, '');
    if (posix.isAbsolute(written) || `${target}/`.startsWith('../'))
      throw new Error(`the link ${quoted(from)} leads out of it`);
    if (hops === MAX_HOPS) throw new Error(`the link ${quoted(from)} leads in a circle`);
    return copy(target, to, hops + 1);
  };
  return copy(folder, '.', 0);
}
