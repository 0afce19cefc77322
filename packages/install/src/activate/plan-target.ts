import { join } from 'node:path';
import type { StateLayout } from '@checkrein/sdk/local';
import type { ConfigFile } from '../config/config-file.ts';
import type { Draft } from '../config/draft.ts';
import { aboutFile, missingFolders } from '../config/text-file.ts';
import { filesOf, type Target } from '../hosts/targets.ts';
import { unguardedText } from '../pin/backups.ts';
import { entriesOf } from '../pin/entries.ts';
import type { HookProgram } from '../pin/hook-program.ts';
import type { Installation, WrittenFile } from '../pin/lock-file.ts';
import { sha256 } from '../pin/runtime.ts';

/** What the targets of one plan share. */
export interface Planning {
  store: StateLayout;
  program: HookProgram;
  /** A folder that holds the runtime to be used. */
  runtime: string;
  draft: Draft;
}

/** What comes with the drafted changes. */
interface Effects {
  /** The text of each new backup, by its path. */
  backups: Map<string, string>;
  consents: Set<string>;
}

/** A host whose config cannot be edited safely. It is left as it is. */
export interface Refusal {
  target: Target;
  cause: string;
}

function planFile(
  file: ConfigFile,
  target: Target,
  { store, draft, backups, consents }: Planning & Effects,
): WrittenFile | undefined {
  const { path } = file;
  const before = draft.read(path);
  const after = aboutFile(path, () => file.withGuard(before));
  draft.write(path, after, file.mode);
  if (file.consent && after !== before) consents.add(file.consent);
  if (after === undefined) return undefined;
  const entries = entriesOf(path, after);
  const known = target.installation?.files.find((written) => written.path === path);
  if (after === before && known) return { ...known, entries };

  const original = unguardedText(file, before, known);
  const backup = join(store.folder, 'backups', `${target.host.id}-${sha256(target.folder + path).slice(0, 12)}.bak`);
  if (original !== undefined) backups.set(backup, original);
  return { path, sha256: sha256(after), backup: original === undefined ? null : backup, entries };
}

/** Drafts one host's files, and returns their record. */
function planTarget(target: Target, planning: Planning & Effects): Installation {
  const { host, scope, folder, userFolder, installation } = target;
  const files = filesOf(target, planning.store, planning.program, planning.runtime).flatMap(
    (file) => planFile(file, target, planning) ?? [],
  );
  const newFolders = files.flatMap(({ path }) => missingFolders(path));
  return {
    host: host.id,
    scope,
    folder,
    userFolder,
    activatedAt: installation?.activatedAt ?? new Date().toISOString(),
    files,
    createdFolders: [...new Set([...(installation?.createdFolders ?? []), ...newFolders])],
  };
}

/** Drafts each host whole or not at all, so that one bad config leaves no other host unguarded. */
export function planTargets(targets: Target[], planning: Planning) {
  const refusals: Refusal[] = [];
  const planned = targets.map((target) => {
    const effects: Effects = { backups: new Map(), consents: new Set() };
    try {
      const installation = planning.draft.atomically(() => planTarget(target, { ...planning, ...effects }));
      return { installation, backups: [...effects.backups], consents: [...effects.consents] };
    } catch (error) {
      refusals.push({ target, cause: (error as Error).message });
      return { installation: target.installation, backups: [], consents: [] };
    }
  });
  return {
    refusals,
    installations: planned.flatMap(({ installation }) => installation ?? []),
    backups: new Map(planned.flatMap(({ backups }) => backups)),
    consents: [...new Set(planned.flatMap(({ consents }) => consents))],
  };
}
