import type { EffectOf } from '../effects/effect.ts';
import { display, hasUnknown, isLiteral } from '../effects/value.ts';
import type { Location } from '../paths/location.ts';
import { literalPrefix, relate } from '../paths/pattern.ts';
import { isRegenerable, lostWork, nameFiles } from '../world/lost-work.ts';
import type { Repository, World } from '../world/world.ts';
import { defineRule, operationRule } from './rule.ts';

function repositoryAt({ path, elsewhere, zone }: Location, world: World): Repository | undefined {
  return elsewhere || zone === 'unknown' ? undefined : world.repository(literalPrefix(path));
}

/** A scratch clone that does not exist yet holds nobody's work. */
const isScratch = (target: Location, world: World) =>
  target.zone === 'void' || ((target.zone === 'temp' || target.zone === 'cache') && !repositoryAt(target, world));

function discardedWork({ target, work, written }: EffectOf<'discard'>, world: World): string | false {
  if (work.length === 0 || isScratch(target, world)) return false;
  const { path } = target;
  const repository = repositoryAt(target, world);
  const lost = repository && lostWork(path, work, repository, world);
  if (!repository || !lost) return `${display(path)} (what is unsaved there is not known)`;
  const cleans = work.includes('untracked') || work.includes('ignored');
  const isLostToo = (file: string) => {
    if (!isLiteral(file)) return relate(path, literalPrefix(file)) !== 'apart';
    if (relate(path, file) !== 'covers' || isRegenerable(file, repository)) return false;
    return repository.tracks(file) === false ? cleans : work.includes('modified');
  };
  const all = [...new Set([...lost, ...written.filter(isLostToo).map(display)])];
  if (all.length > 0) return nameFiles(all, repository);
  // Git would refuse such a path, so our picture of where the command runs must be off.
  const isAbsent = !cleans && isLiteral(path) && path !== repository.root && repository.tracks(path) !== true;
  return isAbsent && `${path} (git does not know this path)`;
}

function droppedCommits(
  { target, branch, movedTo, afterCommit }: EffectOf<'drop-commits'>,
  world: World,
): string | false {
  if (isScratch(target, world)) return false;
  const knowable = !afterCommit || (branch !== 'HEAD' && movedTo === undefined);
  const repository = knowable && !hasUnknown(branch + (movedTo ?? '')) ? repositoryAt(target, world) : undefined;
  const count = repository?.commitsOnlyOn(branch, movedTo);
  if (count === undefined) return `any commits that only ${display(branch)} holds`;
  return count > 0 && `${count} commit${count === 1 ? '' : 's'} that only ${branch} holds`;
}

export const GIT_RULES = [
  defineRule({
    id: 'git-discard-work',
    decision: 'ask',
    reason: 'This throws away changes that no commit holds.',
    instead: 'Use git stash push --include-untracked, which can be undone.',
    examples: {
      match: [
        'git reset --hard',
        'git checkout -- src/server.ts',
        'git clean -fd',
        'git clean -fX',
        'git -C src restore .',
        'echo x >> scripts/dev.sh; git checkout scripts',
      ],
      notMatch: [
        'git checkout main',
        'git restore --staged .',
        'git clean -nd',
        'git checkout -- scripts',
        'git clean -fdx dist',
      ],
    },
    on: ['discard'],
    match: discardedWork,
  }),
  defineRule({
    id: 'git-drop-commits',
    decision: 'ask',
    reason: 'This leaves commits that were never pushed on no branch.',
    instead: 'Use git branch -d or git revert, or keep a backup branch first.',
    examples: {
      match: ['git branch -D unpushed', 'git reset --hard HEAD~2', 'git checkout -B unpushed main'],
      notMatch: ['git branch -D merged', 'git branch -d unpushed', 'git reset --soft HEAD~1', 'git checkout -B fresh'],
    },
    on: ['drop-commits'],
    match: droppedCommits,
  }),
  operationRule('drop-stash', {
    id: 'git-drop-stash',
    reason: 'A stash is often the only copy of that work.',
    instead: 'Use git stash pop, or leave the stash where it is.',
    examples: {
      match: ['git stash clear', 'git stash drop stash@{1}'],
      notMatch: ['git stash pop', 'git stash apply && git stash drop'],
    },
  }),
  operationRule('rewrite-history', {
    id: 'git-rewrite-history',
    reason: 'This rewrites every commit, or removes what git keeps for recovery.',
    instead: 'Do it in a fresh clone, and leave expiry to git.',
    examples: {
      match: ['git filter-repo --path a --invert-paths', 'git reflog expire --expire=now --all', 'git gc --prune=now'],
      notMatch: ['git gc', 'git rebase main', 'git reflog'],
    },
  }),
  operationRule('force-push', {
    id: 'git-force-push',
    highRisk: true,
    reason: 'A force push can erase commits that other people rely on.',
    instead: 'Use git push --force-with-lease.',
    examples: {
      match: [
        'git push -f',
        'git -C api push origin +main',
        `bash -c 'git push --force'`,
        'git push --mirror',
        'git pf',
      ],
      notMatch: ['git push --force-with-lease', 'git push -fn', 'git commit -m "never git push -f"'],
    },
  }),
  operationRule('delete-remote', {
    id: 'delete-remote',
    highRisk: true,
    reason: 'This deletes a branch, tag or repository that other people may rely on.',
    instead: 'Leave it for its owner to delete.',
    examples: {
      match: ['git push origin --delete main', 'git push origin :v1.0'],
      notMatch: ['git push origin HEAD:main', 'git fetch --prune'],
    },
  }),
];
