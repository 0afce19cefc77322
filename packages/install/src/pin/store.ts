import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ACCOUNT_HOME, createStateFolder, type StateLayout, stateLayout } from '@checkrein/sdk/local';
import { MANAGED_FOLDER } from '@checkrein/sdk/world';
import type { Scope } from '../hosts/host.ts';
import type { Site } from '../site.ts';

/** The pin that all users share. Each user's state stays in their own home. */
export const MANAGED_STORE: StateLayout = {
  ...stateLayout(ACCOUNT_HOME),
  folder: MANAGED_FOLDER,
  runtime: join(MANAGED_FOLDER, 'runtime'),
  relay: join(MANAGED_FOLDER, 'relay.pl'),
};

export const isManaged = (store: StateLayout): boolean => store === MANAGED_STORE;

/** The folder that holds a scope's runtime, relay and lock file. */
export const storeOf = (scope: Scope, site: Site): StateLayout =>
  scope === 'managed' ? MANAGED_STORE : stateLayout(site.home);

/** What a person types to run an installer command on this store. */
export const commandFor = (store: StateLayout, words: string): string =>
  isManaged(store) ? `sudo checkrein ${words} --scope managed` : `checkrein ${words}`;

export function createStore(store: StateLayout): void {
  if (isManaged(store)) {
    // Whatever the administrator's own mask is, all users must read these files and none may write them.
    process.umask(0o022);
    mkdirSync(store.folder, { recursive: true });
  } else createStateFolder(store);
}
