import { posix } from 'node:path';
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

function mentions(text: string, path: string): boolean {
  for (let at = text.indexOf(path); at >= 0; at = text.indexOf(path, at + 1)) {
    const startsName = path.startsWith('/') || !NAME.test(text[at - 1] ?? '');
    if (startsName && !NAME.test(text[at + path.length] ?? '')) return true;
  }
  return false;
}

/** Why something must stay on the laptop, if it must. In doubt it stays. */
export function whyPrivate(excluded: readonly string[], home: string, matter: Matter): string | undefined {
  if (isIncognito(matter.session)) return 'its session is incognito';
  if (excluded.length === 0) return undefined;
  const places = matter.folders.flatMap((folder) => (folder ? [folder, realPath(folder)] : []));
  const text = plain(textsIn(matter.said).join('\n'));
  const touches = (folder: string) =>
    places.some((place) => isWithin(plain(place), plain(folder))) ||
    [folder, ...[home, ...places].map((from) => posix.relative(from, folder).replace(/^(?:\.\.(?:\/|$))+/, ''))].some(
      (path) => path !== '' && mentions(text, plain(path)),
    );
  return excluded.some(touches) ? 'it concerns an excluded folder' : undefined;
}
