import { type GuardSettings, type HostCodec, weakening } from '@checkrein/hooks-core';
import { RecentMap, readText, versionOf } from '@checkrein/sdk/world';
import type { Records } from '../guard/records.ts';

const MAX_IN_MEMORY = 500;

const read = (codec: HostCodec, path: string): GuardSettings =>
  // A file that is there and cannot be read must not pass for a missing one.
  codec.readSettings(versionOf(path) === '' ? undefined : (readText(path) ?? '\0'));

/** Remembers what hosts' settings files meant for the guard, to tell a harmful change from a harmless one. */
export class SettingsWatch {
  private readonly versions = new RecentMap<string, string>(MAX_IN_MEMORY);

  constructor(private readonly records: Records['settings']) {}

  /** Takes the files as they are now, as a run that starts now does. */
  async remember(codec: HostCodec, paths: readonly string[]): Promise<void> {
    const changed = paths.filter((path) => versionOf(path) !== (this.versions.get(path) ?? 'unseen'));
    if (changed.length === 0) return;
    const files = paths.map((path) => ({ path, version: versionOf(path), settings: read(codec, path) }));
    // With no entry of ours left, this host still runs on the settings that it loaded earlier.
    if (files.every(({ settings }) => settings.entries.length === 0)) return;
    for (const { path, version, settings } of files) {
      if (changed.includes(path)) await this.records.save(path, settings);
      this.versions.set(path, version);
    }
  }

  /** The first file that would now weaken the guard. A host reloads them together, so all are checked. */
  async findWeakening(codec: HostCodec, paths: readonly string[]): Promise<{ path: string; how: string } | undefined> {
    for (const path of paths) {
      const how = weakening(await this.records.find(path), read(codec, path));
      if (how) return { path, how };
    }
    return undefined;
  }
}
