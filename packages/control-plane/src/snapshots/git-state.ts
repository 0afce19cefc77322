import { basename } from 'node:path';
import { isIgnoredOutput, isToolOwned, isWithin, type WorkAtRisk } from '@checkrein/hooks-core';
import { gitInBackground, statusArguments, workTreeAt } from '@checkrein/sdk/world';
import { sha256 } from '../ledger/chain.ts';
import { type FileState, type GitScope, type RawPath, rawPath, type State, type States, textOf } from './state.ts';

export const STASH = 'refs/stash';

/** A ref's place among the paths of a snapshot. Each stash is named by its commit, as its number shifts. */
const refKey = (root: string, name: string) => `ref\0${root}\0${name}`;

export function refOf(key: RawPath): { root: string; name: string } | undefined {
  const [mark, root = '', name = ''] = key.split('\0');
  return mark === 'ref' ? { root, name } : undefined;
}

export function indexPathOf(root: string): RawPath | undefined {
  const tree = workTreeAt(root);
  return tree && rawPath(`${tree.gitFolder}/index`);
}

/** What snapshots need of git. Only `restoreRef` writes. */
export class GitState {
  constructor(private readonly env: NodeJS.ProcessEnv) {}

  /** The files and folders that hold the work at risk. */
  async pathsOf({ root, path, work, source }: WorkAtRisk): Promise<RawPath[]> {
    const [changes, untracked, replaced] = await Promise.all([
      work.length > 0 ? this.status(root) : [],
      // Status leaves out empty folders.
      work.includes('untracked')
        ? this.names(root, 'ls-files', '-z', '--others', '--directory', '--exclude-standard')
        : [],
      this.replacedBy(root, source),
    ]);
    const lines = [...changes, ...untracked.map((name) => `?? ${name}`)];
    const names = lines.flatMap((line) => {
      const name = line.slice(3).replace(/\/$/, '');
      if (line[0] === '?') return work.includes('untracked') && !isToolOwned(basename(name)) ? name : [];
      if (line[0] === '!') return work.includes('ignored') && !isIgnoredOutput(basename(name)) ? name : [];
      return work.includes('modified') ? name : [];
    });
    const [top, target] = [rawPath(root), rawPath(path)];
    // Git lists an untracked folder as a whole, and the target may lie inside it.
    const narrowed = (file: RawPath) => (isWithin(file, target) ? file : isWithin(target, file) ? target : []);
    return [...new Set([...names, ...replaced].flatMap((name) => narrowed(`${top}/${name}`)))];
  }

  /** The full name of a branch, or of the one that `HEAD` is on. */
  async fullName(root: string, branch: string): Promise<string> {
    if (branch !== 'HEAD') return `refs/heads/${branch}`;
    return textOf((await this.line(root, 'symbolic-ref', '-q', 'HEAD')) || 'HEAD');
  }

  head(root: string): Promise<string> {
    return this.line(root, 'rev-parse', '-q', '--verify', 'HEAD');
  }

  async describeIndex(root: string): Promise<FileState['index']> {
    const [listing, head] = await Promise.all([this.line(root, 'ls-files', '--stage', '-z'), this.head(root)]);
    return { root, staged: sha256(listing), head };
  }

  async refs({ root, refs }: GitScope): Promise<States> {
    const states: States = new Map();
    for (const name of workTreeAt(root) ? refs : []) {
      if (name === STASH) {
        for (const [value, message] of await this.stashes(root))
          states.set(refKey(root, `${STASH} ${value}`), { kind: 'ref', value, message });
        continue;
      }
      const branch = name === 'HEAD' && textOf(await this.line(root, 'symbolic-ref', '-q', name));
      const value = branch || (await this.line(root, 'rev-parse', '-q', '--verify', name));
      if (value) states.set(refKey(root, name), { kind: 'ref', value });
    }
    return states;
  }

  async restoreRef({ root, name }: { root: string; name: string }, wanted: State): Promise<void> {
    const { status } = await gitInBackground(this.env, root, await this.commandFor(root, name, wanted));
    if (status !== 0) throw new Error('git refused it, and may have pruned the commit');
  }

  private async commandFor(root: string, name: string, wanted: State): Promise<string[]> {
    if (name.startsWith(STASH)) {
      if (wanted.kind === 'ref') return ['stash', 'store', '-m', textOf(wanted.message ?? ''), wanted.value];
      const stashes = (await this.stashes(root)).reverse();
      return ['stash', 'drop', `stash@{${stashes.findIndex(([commit]) => name.endsWith(commit))}}`];
    }
    if (wanted.kind !== 'ref') return ['update-ref', '-d', name];
    if (wanted.value.startsWith('refs/')) return ['symbolic-ref', name, wanted.value];
    return ['update-ref', '--no-deref', '-m', 'checkrein undo', name, wanted.value];
  }

  /** Oldest first. */
  private async stashes(root: string): Promise<[commit: string, message: string][]> {
    const list = await this.line(root, 'log', '-g', '--no-show-signature', '--format=%H %gs', STASH, '--');
    const lines = list.split('\n').filter(Boolean).reverse();
    return lines.map((line) => [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)]);
  }

  private async status(root: string): Promise<string[]> {
    const args = statusArguments(textOf(await this.line(root, 'config', '--list', '--name-only', '-z')).split('\0'));
    const result = args && (await gitInBackground(this.env, root, args));
    if (result?.status !== 0) throw new Error('git could not say what is unsaved');
    return result.output.split('\0').filter(Boolean);
  }

  private async replacedBy(root: string, source: string | undefined): Promise<string[]> {
    const revision = source === '-' ? '@{-1}' : source;
    if (revision === undefined || revision.startsWith('-')) return [];
    return this.names(root, 'diff-tree', '-r', '-z', '--name-only', '--no-renames', 'HEAD', revision, '--');
  }

  private async names(root: string, ...args: string[]): Promise<string[]> {
    return (await this.line(root, ...args)).split('\0').filter(Boolean);
  }

  /** Empty if git has no answer. */
  private async line(root: string, ...args: string[]): Promise<string> {
    const { status, output } = await gitInBackground(this.env, root, args);
    return status === 0 ? output.replace(/\n$/, '') : '';
  }
}
