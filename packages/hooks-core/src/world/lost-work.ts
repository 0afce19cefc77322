import type { GitWork } from '../effects/effect.ts';
import { isLiteral, type Value } from '../effects/value.ts';
import { isOutputIfIgnored, outputPrefix } from '../paths/outputs.ts';
import { literalPrefix, relate } from '../paths/pattern.ts';
import { baseName, withoutTrailingSlash } from '../paths/posix-path.ts';
import type { Repository, World } from './world.ts';

/** Folders to open in search of a match before assuming that there is one. */
const MOST_FOLDERS = 200;
const MOST_NAMED = 3;

/** A known output name that holds no tracked file. */
export function isRegenerable(path: string, repository: Repository): boolean {
  const output = outputPrefix(path, repository.root);
  return output !== undefined && repository.tracks(output) === false;
}

/** The files that `pattern` takes in and no commit holds. Not known if git cannot say. */
export function lostWork(
  pattern: Value,
  work: readonly GitWork[],
  repository: Repository,
  world: World,
): string[] | undefined {
  const unsaved = repository.unsaved(literalPrefix(pattern));
  if (!unsaved) return undefined;
  let opened = 0;
  const isHit = (path: string, isFolder: boolean): boolean => {
    const relation = relate(pattern, path);
    if (relation !== 'below' || !isFolder) return relation === 'covers';
    if (isLiteral(pattern)) return world.kind(pattern) !== 'missing' && !isRegenerable(pattern, repository);
    const names = ++opened > MOST_FOLDERS ? undefined : world.list(path);
    const children = names?.map((name) => `${path}/${name}`).filter((child) => !isRegenerable(child, repository));
    return children?.some((child) => isHit(child, world.kind(child) === 'directory')) ?? true;
  };
  const lost = work.flatMap((kind) =>
    unsaved[kind].filter((entry) => {
      const path = withoutTrailingSlash(entry);
      if (kind === 'ignored' && isOutputIfIgnored(baseName(path))) return false;
      const isTracked = kind === 'staged' || kind === 'modified';
      return (isTracked || !isRegenerable(path, repository)) && isHit(path, entry !== path);
    }),
  );
  return [...new Set(lost)];
}

/** Names the first few paths, relative to the repository. */
export function nameFiles(paths: readonly string[], { root }: Repository): string {
  const named = paths.slice(0, MOST_NAMED).map((path) => path.slice(root.length + 1) || '.');
  return paths.length > MOST_NAMED ? `${named.join(', ')} and ${paths.length - MOST_NAMED} more` : named.join(', ');
}
