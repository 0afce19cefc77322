import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { versionOf } from './disk.ts';
import type { Machine } from './real-world.ts';

export const MANAGED_FOLDER = '/opt/checkrein';
export const INSTALL_LOCK = 'install.lock.json';

/** What `activate` saved about looking packages up. */
export interface LookUpSettings {
  offline: boolean;
  /** The variables that say where packages come from. Absent until `activate` has seen the user's environment. */
  registries?: Record<string, string>;
}

const saved = new Map<string, { version: unknown; settings: Partial<LookUpSettings> }>();

function savedIn(folder: string): Partial<LookUpSettings> {
  const path = join(folder, INSTALL_LOCK);
  const version = versionOf(path);
  const known = saved.get(path);
  if (known && known.version === version) return known.settings;
  try {
    const { offline, registries } = JSON.parse(readFileSync(path, 'utf8'));
    saved.set(path, { version, settings: { offline, registries } });
    return { offline, registries };
  } catch {
    // Without a record the environment is unknown, so no name leaves the machine.
    saved.set(path, { version, settings: {} });
    return {};
  }
}

/** `own` is the environment of a process that the user started. It counts on top of what was saved. */
export function lookUpSettings({ remote, stateFolder }: Machine, own?: Record<string, string>): LookUpSettings {
  const records = remote ? [] : [MANAGED_FOLDER, stateFolder].map(savedIn);
  const seen = [...records.map(({ registries }) => registries), own].filter(Boolean);
  // npm keeps its global config beside Node.
  const beside = { NODE_PREFIX: dirname(dirname(process.execPath)) };
  return {
    offline: records.some(({ offline }) => offline),
    registries: seen.length > 0 ? Object.assign(beside, ...seen) : undefined,
  };
}
