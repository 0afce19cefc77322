import { fromText, type Value } from '../effects/value.ts';
import { spelledAt } from '../paths/drive-path.ts';
import type { World } from '../world/world.ts';

/** A path as a file tool reads it: such tools expand `~` themselves. */
export const toolPath = (path: string, { home }: World): Value =>
  fromText(spelledAt(home, path)).replace(/^~(?=\/|$)/, () => home);
