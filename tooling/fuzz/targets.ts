import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expansion } from './expansion.ts';
import { damagedPatch, gitPatch } from './patch.ts';
import { redactor } from './redactor.ts';
import { shell } from './shell.ts';
import { sql } from './sql.ts';

/** Makes a property. `folder` is an empty temp folder. */
type Target = (folder: string) => fc.IProperty<unknown>;

export const TARGETS: Record<string, Target> = { shell, sql, gitPatch, damagedPatch, redactor, expansion };

export function runTarget(target: Target, parameters: fc.Parameters<unknown>): fc.RunDetails<unknown> {
  const folder = mkdtempSync(join(tmpdir(), 'fuzz-'));
  try {
    return fc.check(target(folder), parameters);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
