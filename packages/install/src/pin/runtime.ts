// Each pinned runtime has a folder of its own under `runtimes/`, which never changes. The link `runtime` names the one
// in use. Node resolves that link as it starts, so a process keeps loading from its own version across an upgrade.
import { createHash, randomBytes } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';

/** The SHA-256 of each file, by its path inside a folder. */
type Hashes = Record<string, string>;

export interface PinnedRuntime {
  version: string;
  /** Its folder under `runtimes/`. The name holds a digest of `files`, so a change shows even without the lock file. */
  name: string;
  files: Hashes;
}

export const sha256 = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

const digestOf = (files: Hashes) => sha256(JSON.stringify(files)).slice(0, 16);

const runtimesFolder = (store: StateLayout) => join(store.folder, 'runtimes');

export const folderOf = (store: StateLayout, { name }: PinnedRuntime): string => join(runtimesFolder(store), name);

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  );
}

/** A package carries the SQLite addon of every platform. */
const isForThisPlatform = (name: string) =>
  dirname(name) !== 'addons' || basename(name).startsWith(`${process.platform}-${process.arch}`);

function hashFolder(folder: string): Hashes {
  const names = existsSync(folder) ? filesIn(folder).map((path) => relative(folder, path)) : [];
  const hashed = names.filter(isForThisPlatform).sort();
  return Object.fromEntries(hashed.map((name) => [name, sha256(readFileSync(join(folder, name)))]));
}

/** The first file of a folder that was changed, added or removed. */
export function firstDifference({ files }: PinnedRuntime, folder: string): string | undefined {
  const actual = hashFolder(folder);
  return Object.keys({ ...files, ...actual }).find((name) => files[name] !== actual[name]);
}

export const isIntact = (store: StateLayout, runtime: PinnedRuntime): boolean =>
  firstDifference(runtime, folderOf(store, runtime)) === undefined;

/**
 * Describes the runtime in `source`: as one of `pinned` if that is an intact copy of it, or else under a new name.
 * @throws if the source is itself a pinned copy that has been changed.
 */
export function runtimeFrom(source: string, store: StateLayout, pinned: PinnedRuntime[]): PinnedRuntime {
  const files = hashFolder(source);
  const digest = digestOf(files);
  const real = realpathSync(source);
  if (basename(dirname(real)) === 'runtimes' && !basename(real).includes(digest)) {
    throw new Error(`${real} has been changed. Run activate from a fresh copy of Checkrein.`);
  }
  const same = pinned.find((runtime) => digestOf(runtime.files) === digest && isIntact(store, runtime));
  const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  return same ?? { version, name: `${version}-${digest}-${randomBytes(2).toString('hex')}`, files };
}

export function copyRuntime(source: string, store: StateLayout, runtime: PinnedRuntime): void {
  for (const [name, hash] of Object.entries(runtime.files)) {
    const content = readFileSync(join(source, name));
    if (sha256(content) !== hash) throw new Error(`${join(source, name)} changed meanwhile. Run the command again.`);
    const path = join(folderOf(store, runtime), name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/** The real folder of the runtime in use. */
export const linkedRuntime = (store: StateLayout): string | undefined =>
  existsSync(store.runtime) ? realpathSync(store.runtime) : undefined;

/** Puts a runtime in use, or none. It takes one rename, so there is no moment without one. */
export function linkRuntime(store: StateLayout, folder: string | undefined): void {
  // A rename cannot replace a real folder, nor a link on Windows.
  const isInTheWay = process.platform === 'win32' || lstatSync(store.runtime, { throwIfNoEntry: false })?.isDirectory();
  if (!folder || isInTheWay) rmSync(store.runtime, { recursive: true, force: true });
  if (!folder) return;
  const draft = `${store.runtime}.new`;
  rmSync(draft, { force: true });
  symlinkSync(folder, draft, 'junction');
  renameSync(draft, store.runtime);
}

export function removeRuntimesExcept(store: StateLayout, kept: PinnedRuntime[]): void {
  const folder = runtimesFolder(store);
  const names = kept.map(({ name }) => name);
  const unwanted = names.length === 0 ? ['.'] : readdirSync(folder).filter((name) => !names.includes(name));
  for (const name of unwanted) rmSync(join(folder, name), { recursive: true, force: true });
}
