// Bundled libraries ask that their licence travels with their code.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const bundled = new Map<string, string>();

export const noteLicenses: Plugin = {
  name: 'note-licenses',
  setup(bundler) {
    bundler.initialOptions.metafile = true;
    bundler.onEnd(({ metafile }) => {
      for (const input of Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs))) {
        const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
        if (folder && name) bundled.set(name, resolve(folder));
      }
    });
  },
};

function licenseOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = readFileSync(join(folder, file ?? 'package.json'), 'utf8');
  return file ? text.trim() : `Licence: ${JSON.parse(text).license}`;
}

/** Writes the licences of all that this process has bundled. */
export function writeLicenses(outdir: string): void {
  const notices = [...bundled].sort().map(([name, folder]) => `== ${name} ==\n\n${licenseOf(folder)}\n`);
  if (notices.length > 0) writeFileSync(join(outdir, 'THIRD-PARTY-LICENSES'), notices.join('\n'));
}
