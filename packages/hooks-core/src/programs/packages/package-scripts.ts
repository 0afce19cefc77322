import { asPattern, type Value } from '../../effects/value.ts';
import { matchesText } from '../../paths/pattern.ts';
import { isGuardPackage } from '../guard/checkrein.ts';
import type { Invocation } from '../program.ts';
import { type Manifest, nearestManifest, workspaceMembers } from './manifest.ts';

/** Whether `name` fits a pattern in which `*` stands for anything. */
export const fitsPattern = (name: string, pattern: Value): boolean => matchesText(asPattern(pattern), name);

/** The packages that `selectors` pick by name or folder, or without any the one that holds the current folder. */
export function selectPackages(run: Invocation, selectors: readonly Value[]): Manifest[] {
  const root = nearestManifest(run);
  if (!root) return [];
  if (selectors.length === 0) return [root];
  const patterns = selectors.map((selector) => selector.replace(/^\.\.\.\^?|\^?\.\.\.$|[{}]/g, ''));
  return workspaceMembers(run, root).filter(({ name = '', folder }) =>
    patterns.some(
      (pattern) =>
        fitsPattern(name, pattern) || name.endsWith(`/${pattern}`) || fitsPattern(folder, run.locate(pattern).path),
    ),
  );
}

/** Follows a script with its `pre` and `post` hooks, and says whether any of the packages has it. */
export function followScript(
  run: Invocation,
  packages: readonly Manifest[],
  name: Value,
  args: readonly Value[],
): boolean {
  const owners = packages.filter(({ scripts }) => scripts.has(name));
  for (const { folder, scripts, name: owner } of owners) {
    if (name === 'start' && isGuardPackage(owner)) run.exec(['checkrein', ...args]);
    for (const step of [`pre${name}`, name, `post${name}`]) {
      const code = scripts.get(step);
      if (code === undefined) continue;
      const line = step === name && args.length > 0 ? `${code} "$@"` : code;
      run.follow(`${folder}/package.json#${step}`, () =>
        run.print(run.shell(line, { cwd: folder, args: ['sh', ...args] })),
      );
    }
  }
  return owners.length > 0;
}
