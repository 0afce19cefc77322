import stringWidth from 'string-width';
import type { Context } from '../context.ts';
import { shortened } from './printable.ts';

const PIPED_COLUMNS = 120;
const MIN_ROOM = 16;

export const columnsOf = ({ stdout }: Context): number =>
  ('columns' in stdout && Number(stdout.columns)) || PIPED_COLUMNS;

/** `start`, and as much of a user's `text` as the line has room for. */
export function fitted(start: string, text: string, columns: number): string {
  const room = Math.max(MIN_ROOM, columns - stringWidth(start));
  let length = Math.min(text.length, room);
  while (stringWidth(shortened(text, length)) > room) length--;
  return start + shortened(text, length);
}

/** A path with `~` for the home. */
export const fromHome = (path: string, home: string): string =>
  `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
