import { posix } from 'node:path';
import { unescape as fromUrl } from 'node:querystring';
import { isWithin } from '@checkrein/hooks-core';
import { isIncognito } from '@checkrein/sdk/acts';
import { realPath } from '@checkrein/sdk/world';

export interface Matter {
  session: string;
  /** Where it happened: first the working folder, then its project and where its session began. */
  folders: readonly (string | null | undefined)[];
  /** Any JSON. All text in it is searched for an excluded folder's name. */
  said: unknown;
}

const NAME = /[\p{L}\p{N}_-]/u;
const NAME_GOES_ON = /^[\p{L}\p{N}_-]/u;
const PATH_GOES_ON = /^\/?[\p{L}\p{N}_-]/u;

/** Without quoting, letter case, and the several spellings of one path. */
const plain = (text: string) =>
  text
    .normalize()
    .toLowerCase()
    .replace(/["'\\]/g, '')
    .replace(/\/(?:\.?\/)+/g, '/');

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** As it stands, and as it reads inside JSON or a URL. */
const readingsOf = (text: string) => [text, fromUrl(text.replace(/\\[nrt]/g, ' '))];

function mentions(text: string, path: string, goesOn = NAME_GOES_ON): boolean {
  for (let at = text.indexOf(path); at >= 0; at = text.indexOf(path, at + 1)) {
    const startsName = path.startsWith('/') || !NAME.test(text[at - 1] ?? '');
    if (startsName && !goesOn.test(text.slice(at + path.length, at + path.length + 2))) return true;
  }
  return false;
}

/** Whole, or in two parts, as in `cd ~/clients && cat acme/notes`. */
function names(text: string, path: string): boolean {
  const cuts = [...path.matchAll(/(?!^)\//g)].map(({ index }) => index);
  return (
    mentions(text, path) ||
    cuts.some((at) => mentions(text, path.slice(0, at), PATH_GOES_ON) && mentions(text, path.slice(at + 1)))
  );
}

/** Why something must stay on the laptop, if it must. In doubt it stays. */
export function whyPrivate(excluded: readonly string[], home: string, matter: Matter): string | undefined {
  if (isIncognito(matter.session)) return 'its session is incognito';
  if (excluded.length === 0) return undefined;
  const places = matter.folders.flatMap((folder) => (folder ? [folder, realPath(folder)] : []));
  const text = plain(textsIn(matter.said).flatMap(readingsOf).join('\n'));
  const touches = (folder: string) =>
    places.some((place) => isWithin(plain(place), plain(folder))) ||
    [folder, ...[home, ...places].map((from) => posix.relative(from, folder).replace(/^(?:\.\.(?:\/|$))+/, ''))].some(
      (path) => path !== '' && names(text, plain(path)),
    );
  return excluded.some(touches) ? 'it concerns an excluded folder' : undefined;
}
