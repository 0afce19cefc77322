import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  mkdirSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { isWithin } from '@checkrein/hooks-core';
import { unbounded } from './budget.ts';
import { type GitState, refOf } from './git-state.ts';
import { nameOf } from './observe.ts';
import type { Step } from './plan.ts';
import { bytesOf, type FileState, type RawPath, sameContent } from './state.ts';
import type { SnapshotStore } from './store.ts';
import { hasRealParent, stateAt } from './survey.ts';

/** The same name each time, so that a second try clears what a killed one left. */
const SCRATCH = '.checkrein-restoring';

/** The one failure that trying again does not mend. */
export const HEAD_MOVED = 'HEAD has moved since';

export interface Failure {
  path: string;
  why: string;
}

/** Whether a step changes no more than a mode. */
export const keepsContent = ({ wanted, present }: Step): boolean =>
  wanted.kind === 'file' &&
  (present.kind === 'hidden' || (present.kind === 'file' && (!wanted.chunks || sameContent(wanted, present))));

function isWritable(folder: RawPath): boolean {
  try {
    accessSync(bytesOf(folder), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Adds or removes a name in a folder, which is unlocked for that long if it is read-only. */
function inFolderOf(path: RawPath, change: () => void): void {
  const folder = dirname(path);
  const locked = isWritable(folder) ? undefined : stateAt(folder);
  const mode = locked?.kind === 'folder' ? locked.mode : undefined;
  if (mode !== undefined) chmodSync(bytesOf(folder), mode | 0o200);
  try {
    change();
  } finally {
    if (mode !== undefined) chmodSync(bytesOf(folder), mode);
  }
}

function makeWayTo(path: RawPath): void {
  const parent = dirname(path);
  if (stateAt(parent).kind === 'missing') {
    makeWayTo(parent);
    inFolderOf(parent, () => mkdirSync(bytesOf(parent)));
  }
  if (!hasRealParent(path)) throw new Error('a folder on its way has become a link');
}

/** Whatever happens, the path holds either all of the old or all of the new. */
function replace(path: RawPath, create: (scratch: Buffer) => void): void {
  const scratch = bytesOf(`${dirname(path)}/${SCRATCH}`);
  inFolderOf(path, () => {
    rmSync(scratch, { force: true });
    try {
      create(scratch);
      if (stateAt(path).kind === 'folder') rmdirSync(bytesOf(path));
      renameSync(scratch, bytesOf(path));
    } finally {
      rmSync(scratch, { force: true });
    }
  });
}

function setMode(path: RawPath, kind: 'file' | 'folder', mode: number): void {
  if (stateAt(path).kind !== kind || !hasRealParent(path)) throw new Error(`it is no longer a ${kind}`);
  chmodSync(bytesOf(path), mode);
}

/** Puts the steps' paths back, and goes on past those that it cannot. */
export class Restoration {
  private readonly failures = new Map<RawPath, Failure>();
  private readonly budget = unbounded();

  constructor(
    private readonly store: SnapshotStore,
    private readonly git: GitState,
  ) {}

  async apply(steps: readonly Step[]): Promise<Failure[]> {
    const isIndex = ({ wanted }: Step) => wanted.kind === 'file' && wanted.index !== undefined;
    const onDisk = steps
      .filter((step) => !refOf(step.path) && !isIndex(step))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    const kept = onDisk.filter(({ wanted }) => wanted.kind !== 'missing');
    const removed = onDisk.filter(({ wanted }) => wanted.kind === 'missing').reverse();
    const replacedFolders = kept.filter(({ present, wanted }) => present.kind === 'folder' && wanted.kind !== 'folder');
    const isInTheWay = ({ path }: Step) => replacedFolders.some((folder) => isWithin(path, folder.path));

    await this.each(removed.filter(isInTheWay), (step) => this.remove(step));
    await this.each(kept, (step) => this.put(step));
    // Removals come last, so that a file that was moved is always in one of its two places.
    const isWhole = this.failures.size === 0;
    await this.each(
      removed.filter((step) => !isInTheWay(step)),
      (step) => {
        if (!isWhole) throw new Error('it is kept until the rest is restored');
        this.remove(step);
      },
    );
    await this.each(kept.toReversed(), ({ path, wanted }) => {
      if (wanted.kind === 'folder') setMode(path, 'folder', wanted.mode);
    });
    await this.each(steps, ({ path, wanted }) => {
      const ref = refOf(path);
      return ref && this.git.restoreRef(ref, wanted);
    });
    await this.each(steps.filter(isIndex), (step) => this.putIndex(step));
    return [...this.failures.values()];
  }

  private async each(steps: readonly Step[], work: (step: Step) => unknown): Promise<void> {
    for (const step of steps) {
      if (this.failures.has(step.path)) continue;
      try {
        await work(step);
      } catch (error) {
        const why =
          (error as NodeJS.ErrnoException).code === 'ENOTEMPTY'
            ? 'the folder holds other files'
            : (error as Error).message;
        this.failures.set(step.path, { path: nameOf(step.path), why });
      }
      await this.budget.pace();
    }
  }

  private remove({ path }: Step): void {
    const { kind } = stateAt(path);
    if (kind === 'missing' || !hasRealParent(path)) return;
    inFolderOf(path, () => (kind === 'folder' ? rmdirSync : unlinkSync)(bytesOf(path)));
  }

  private put(step: Step): void {
    const { path, wanted } = step;
    makeWayTo(path);
    if (wanted.kind === 'link') replace(path, (scratch) => symlinkSync(bytesOf(wanted.target), scratch));
    if (wanted.kind === 'file' && keepsContent(step)) setMode(path, 'file', wanted.mode);
    else if (wanted.kind === 'file') this.write(step, wanted);
    if (wanted.kind !== 'folder') return;
    if (stateAt(path).kind !== 'folder') {
      this.remove(step);
      inFolderOf(path, () => mkdirSync(bytesOf(path)));
    }
    // It gets its own mode once it is filled.
    setMode(path, 'folder', wanted.mode | 0o700);
  }

  private write({ path, from }: Step, { chunks, mode }: FileState): void {
    if (!chunks) throw new Error('its content was not saved');
    replace(path, (scratch) => {
      const file = openSync(scratch, 'wx', 0o600);
      try {
        for (const chunk of chunks) writeFileSync(file, this.store.content(from, chunk));
        fchmodSync(file, mode);
      } finally {
        closeSync(file);
      }
    });
  }

  private async putIndex(step: Step): Promise<void> {
    const { path, wanted } = step;
    if (wanted.kind !== 'file' || !wanted.index) return;
    // An old index over a new commit would stage the reverse of that commit.
    if ((await this.git.head(wanted.index.root)) !== wanted.index.head) throw new Error(HEAD_MOVED);
    if (existsSync(bytesOf(`${path}.lock`))) throw new Error('git is using it');
    makeWayTo(path);
    this.write(step, wanted);
  }
}
