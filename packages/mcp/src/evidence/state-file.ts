import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createKeyFile } from '@checkrein/sdk/local';
import { messageOf } from '@checkrein/sdk/printable';

const VERSION = 1;

/** Makes what is missing of the folder. Of several servers that race, one writes each file, whole. */
export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const statePath = join(folder, 'state.json');
  const ignorePath = join(folder, '.gitignore');
  // The folder may be one that the user keeps other files in.
  if (!existsSync(ignorePath)) createKeyFile(ignorePath, '/.gitignore\n/state.json*\n/audit.log*\n');
  if (existsSync(statePath)) return;
  const workspace = { id: `ws_${randomUUID()}`, name: 'default', createdAt: new Date().toISOString() };
  const state = { version: VERSION, defaultWorkspaceId: workspace.id, workspaces: [workspace] };
  createKeyFile(statePath, `${JSON.stringify(state, null, 2)}\n`);
}

/** The folder's default workspace, if it has a state file. @throws if that is corrupt. It is never overwritten. */
export function readWorkspaceId(folder: string): string | undefined {
  const path = join(folder, 'state.json');
  if (!existsSync(path)) return undefined;
  try {
    const state = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    if (state?.version !== VERSION) throw new Error(`its version is not ${VERSION}`);
    return state.defaultWorkspaceId;
  } catch (error) {
    // A syntax error's own message quotes the file.
    const cause = error instanceof SyntaxError ? 'it is not valid JSON' : messageOf(error);
    throw new Error(`${path} is corrupt: ${cause}. Repair or delete it. audit.log is intact and is still written.`);
  }
}
