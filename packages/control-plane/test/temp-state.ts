import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createStateFolder, stateLayout } from '@checkrein/sdk/local';
import { onTestFinished } from 'vitest';

/** A home with an empty state folder, which lasts until the current test ends. */
export function tempState() {
  const layout = stateLayout(realpathSync(mkdtempSync(join(tmpdir(), 'state-'))));
  createStateFolder(layout);
  onTestFinished(() => rmSync(layout.home, { recursive: true, force: true }));
  return layout;
}
