import { join, relative } from 'node:path';
import type { Repository, Unsaved } from '@checkrein/hooks-core';
import { readText, realPath, versionOf } from './disk.ts';
import type { Git } from './git.ts';
import { RecentMap } from './recent-map.ts';
import { parseStatus, unsavedBelow } from './unsaved.ts';
import { type WorkTree, workTreeAt } from './work-tree.ts';

export const IGNORES_CASE = process.platform === 'darwin';
const fold = (path: string) => (IGNORES_CASE ? path.normalize().toLowerCase() : path);

/** Each index's file names, between NULs. It outlives a call, as the index's version says when it is stale. */
const trackedByRoot = new RecentMap<string, { version: string; names: string | undefined }>(4);

// Without `--ignore-submodules`, git would run in each submodule under that one's own config.
const STATUS = 'status --porcelain -z --no-renames -unormal --ignored=matching --ignore-submodules=dirty'.split(' ');

/** Status pipes changed files through the filters that the config names, so each is switched off, if that can be done. */
export function statusArguments(configKeys: readonly string[]): string[] | undefined {
  const filters = configKeys.filter((key) => key.startsWith('filter.'));
  if (filters.some((key) => /[=\uFFFD]/.test(key))) return undefined;
  return [...filters.flatMap((key) => ['-c', `${key}=`]), ...STATUS];
}

/** One repository as one call sees it. Git runs only when a fact needs it, and once for each question. */
export class GitRepository implements Repository {
  readonly root: string;
  /** Read before git lists the index, so that a listing is never kept under a later version. */
  private indexVersion: string | undefined;
  private work: Unsaved | undefined;

  constructor(
    private readonly tree: WorkTree,
    private readonly git: Git,
  ) {
    this.root = tree.root;
  }

  tracks(path: string): boolean | undefined {
    const name = relative(this.root, path);
    const names = this.trackedNames();
    if (names === undefined) {
      const listed = this.output('ls-files', '-z', '--', name || '.');
      return listed === undefined ? undefined : listed !== '';
    }
    if (name === '') return names.length > 1;
    return names.includes(`\0${fold(name)}\0`) || names.includes(`\0${fold(name)}/`);
  }

  unsaved(path: string): Unsaved | undefined {
    this.work ??= this.readWork();
    return this.work && unsavedBelow(this.work, path, fold);
  }

  isRevision(name: string): boolean | undefined {
    const status = this.verify(name)?.status;
    return status === 0 || status === 1 ? status === 0 : undefined;
  }

  commitsOnlyOn(branch: string, movedTo?: string): number | undefined {
    const name = branch === 'HEAD' ? this.output('symbolic-ref', '-q', 'HEAD')?.trim() : `refs/heads/${branch}`;
    const tip = this.commit(name ?? 'HEAD');
    const kept = movedTo === undefined ? tip : this.commit(movedTo);
    if (!tip || !kept) return undefined;
    const others = [...(name ? [`--exclude=${name.slice('refs/heads/'.length)}`] : []), '--branches', '--tags'];
    const holders = [...(movedTo === undefined ? [] : [kept]), ...others, '--remotes'];
    const count = this.output('rev-list', '--count', tip, '--not', ...holders, '--');
    return count === undefined ? undefined : Number(count);
  }

  alias(name: string): string | undefined {
    return this.config()?.get(`alias.${name.toLowerCase()}`);
  }

  private run(...args: string[]) {
    return this.git.run(this.root, args);
  }

  private output(...args: string[]): string | undefined {
    const result = this.run(...args);
    return result?.status === 0 ? result.output : undefined;
  }

  private verify(name: string) {
    // A lone dash is the previous branch. Anything else with a dash in front would be read as an option.
    if (name !== '-' && name.startsWith('-')) return { status: 1, output: '' };
    return this.run('rev-parse', '-q', '--verify', `${name === '-' ? '@{-1}' : name}^{commit}`);
  }

  private commit(name: string): string | undefined {
    const result = this.verify(name);
    return result?.status === 0 ? result.output.trim() : undefined;
  }

  private config(): Map<string, string> | undefined {
    const settings = this.output('config', '--list', '-z')?.split('\0');
    const split = (setting: string): [string, string] => {
      const [key = '', ...lines] = setting.split('\n');
      return [key, lines.join('\n')];
    };
    return settings && new Map(settings.map(split));
  }

  private trackedNames(): string | undefined {
    this.indexVersion ??= versionOf(join(this.tree.gitFolder, 'index'));
    const version = this.indexVersion;
    const cached = trackedByRoot.get(this.root);
    if (cached?.version === version) return cached.names;
    const listed = this.output('ls-files', '-z');
    const names = listed === undefined ? undefined : `\0${fold(listed)}`;
    trackedByRoot.set(this.root, { version, names });
    return names;
  }

  private readWork(): Unsaved | undefined {
    const config = this.config();
    const status = config && statusArguments([...config.keys()]);
    const output = status && this.output(...status);
    if (output === undefined) return undefined;
    const work = parseStatus(this.root, output);
    work.modified.push(...this.submodules().flatMap((submodule) => (submodule.isClean() ? [] : [submodule.root])));
    return work;
  }

  private submodules(): GitRepository[] {
    const declared = (readText(join(this.root, '.gitmodules')) ?? '').matchAll(/^[ \t]*path[ \t]*=(.+)/gm);
    return [...declared].flatMap(([, path = '']) => {
      const tree = workTreeAt(realPath(join(this.root, path.trim())));
      return tree?.root.startsWith(`${this.root}/`) ? [new GitRepository(tree, this.git)] : [];
    });
  }

  private isClean(): boolean {
    const work = this.unsaved(this.root);
    return work !== undefined && work.staged.length + work.modified.length + work.untracked.length === 0;
  }
}
