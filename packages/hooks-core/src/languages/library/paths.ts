import { derivedFrom, hasUnknown, type Value, Wildcard } from '../../effects/value.ts';
import { baseName, parentFolder, resolvePath } from '../../paths/posix-path.ts';
import { argument, type Handler, type LibraryCall, option } from '../evaluator/language.ts';
import { listOf, textOf, wordsOf } from '../evaluator/thing.ts';
import { homeOf } from './environment.ts';

/** Joins as Python does: an absolute part starts over. */
export const joined = (parts: readonly Value[]): Value =>
  parts.reduce((path, part) => (part.startsWith('/') || path === '' ? part : `${path}/${part}`), '') || '.';

export const absolute = ({ run }: LibraryCall, path: Value): Value =>
  hasUnknown(path.charAt(0)) ? path : resolvePath(run.cwd, path);

export const withHome = ({ run }: LibraryCall, path: Value): Value => path.replace(/^~(?=\/|$)/, () => homeOf(run));

export function folderOf(path: Value): Value {
  if (!path.includes('/') && hasUnknown(path)) return derivedFrom(path);
  return parentFolder(path);
}

export const asGlob = (pattern: Value): Value =>
  pattern.replace(/(?<=^|\/)\*\*(?=\/|$)|\*+|\?|\[[^\]/]{1,40}\]/g, (found, at: number) => {
    if (found === '**' && (at === 0 || pattern[at - 1] === '/') && pattern[at + 2] === '/') return Wildcard.deep;
    return found.startsWith('*') ? Wildcard.star : Wildcard.one;
  });

export const joinRestarting: Handler = ({ args }) => joined(wordsOf(args));
export const joinPlainly: Handler = ({ args }) => wordsOf(args).filter(Boolean).join('/');
export const resolveAll: Handler = (call) => absolute(call, withHome(call, joined(wordsOf(call.args))));
export const directoryName: Handler = (call) => folderOf(argument(call, 0));
export const fileName: Handler = (call) => baseName(argument(call, 0));
export const scriptPath: Handler = (call) => absolute(call, call.script.argv[0] ?? '-');
export const scriptFolder: Handler = (call) => folderOf(textOf(scriptPath(call)));

/** Listings are not looked up: one pattern stands for all that they hold. */
export const listNames: Handler = () => listOf([Wildcard.star]);

export const listMatches: Handler = (call) => {
  const base = textOf(option(call, 'root_dir', 'cwd'));
  return listOf(wordsOf(call.args.slice(0, 1)).map((pattern) => joined([base, asGlob(pattern)])));
};
