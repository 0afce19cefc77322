import { join, relative } from 'node:path';
import { discardCopy, hasChanges, isolate, leftCopies, mergeBack } from '@checkrein/sdk/isolation';
import { messageOf } from '@checkrein/sdk/printable';
import { realPath } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';
import { projectOf } from '../policy/workplace.ts';
import type { Launch } from './child.ts';
import { mergeLines, NOT_MERGED } from './merge-text.ts';
import { sayTo } from './say.ts';

/** Each would lead the child's git back to the original. */
const GIT_PLACES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)$/;

/** Runs a program in a copy of the project, and merges its work back if it succeeds. */
export function isolated(context: Context, launch: Launch): Launch {
  const root = projectOf(context, '--isolate');
  const say = sayTo(context);
  return async (argv, place) => {
    const left = leftCopies(context).filter((copy) => copy.root === root);
    if (left.length > 0) say('Earlier runs left work that is not merged. "checkrein merge" lists it.');
    const copy = isolate(root, context);
    const cwd = join(copy.folder, relative(root, realPath(place.cwd)));
    const env = Object.fromEntries(Object.entries(place.env).filter(([name]) => !GIT_PLACES.test(name)));
    const kept = `Its work is in ${copy.folder}. To merge it, run: checkrein merge ${copy.id}`;
    const ending = await launch(argv, {
      ...place,
      cwd,
      env: { ...env, PWD: cwd, OLDPWD: cwd },
      copy: copy.folder,
    }).catch((error) => {
      if (!hasChanges(copy)) discardCopy(copy);
      throw error;
    });
    try {
      if (ending.code !== 0) {
        if (hasChanges(copy)) say(`Nothing was merged, as the program failed. ${kept}`);
        else discardCopy(copy);
        return ending;
      }
      const result = await mergeBack(copy);
      for (const line of mergeLines(copy, result)) say(line);
      if (result.conflicts.length === 0) return ending;
    } catch (error) {
      say(`The merge did not finish: ${messageOf(error)} ${kept}`);
    }
    return { ...ending, code: ending.code || NOT_MERGED, summary: `${ending.summary}; its work is not all merged` };
  };
}
