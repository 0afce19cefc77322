import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

interface PublicPackage {
  /** Its folder under `packages/`. */
  folder: string;
  name: string;
  exports: Record<string, object>;
}

export const PUBLIC_PACKAGES: PublicPackage[] = readdirSync(join(ROOT, 'packages')).flatMap((folder) => {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'packages', folder, 'package.json'), 'utf8'));
  return manifest.private ? [] : { ...manifest, folder };
});
