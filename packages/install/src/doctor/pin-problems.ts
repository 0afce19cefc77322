import { existsSync } from 'node:fs';
import type { StateLayout } from '@checkrein/sdk/local';
import { holds } from '../config/text-file.ts';
import type { LockFile } from '../pin/lock-file.ts';
import { isRootOnly } from '../pin/root-only.ts';
import { firstDifference } from '../pin/runtime.ts';
import { scriptsOf } from '../pin/scripts.ts';
import { commandFor, isManaged } from '../pin/store.ts';

export const repairAdvice = (store: StateLayout): string => `Run "${commandFor(store, 'doctor --fix')}".`;

/** How the runtime, the scripts and the interpreters differ from their record. */
export function pinProblems(store: StateLayout, { program, runtime }: LockFile): string[] {
  const interpreters = [program.node, program.perl].flatMap((path) => path ?? []);
  const scripts = scriptsOf(store, program);
  const changed = firstDifference(runtime, store.runtime);
  const exposed = [...interpreters, store.runtime, ...scripts.map(({ path }) => path)].filter(
    (path) => isManaged(store) && !isRootOnly(path),
  );
  const fresh = 'Run activate from a fresh copy of Checkrein.';
  return [
    ...interpreters.filter((path) => !existsSync(path)).map((path) => `${path} is gone. ${repairAdvice(store)}`),
    ...(changed ? [`The runtime in ${store.runtime} is not the pinned one (${changed} differs). ${fresh}`] : []),
    ...scripts
      .filter(({ path, text }) => !holds(path, text))
      .map(({ path }) => `${path} is missing or changed. ${repairAdvice(store)}`),
    ...exposed.map((path) => `${path} must be open to all users and writable by root alone. Mend its owner and mode.`),
  ];
}
