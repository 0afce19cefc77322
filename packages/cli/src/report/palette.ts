import type { Decision } from '@checkrein/hooks-core';
import picocolors from 'picocolors';
import type { Context } from '../context.ts';

export type Palette = Record<Decision | 'dim' | 'bold', (text: string) => string>;

export function paletteFor({ colorDepth }: Context): Palette {
  const { green, cyan, yellow, red, dim, bold } = picocolors.createColors(colorDepth > 1);
  return { allow: green, warn: cyan, ask: yellow, deny: red, dim, bold };
}
