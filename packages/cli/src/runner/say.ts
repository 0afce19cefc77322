import type { Context } from '../context.ts';
import { printable } from '../report/printable.ts';

/** Standard output belongs to the child. */
export const sayTo =
  ({ stderr }: Context) =>
  (text: string) =>
    stderr.write(`checkrein: ${printable(text)}\n`);
