import { registryVariables } from '@checkrein/hooks-core';
import type { StateLayout } from '@checkrein/sdk/local';
import { Draft } from '../config/draft.ts';
import type { FileChange } from '../config/file-change.ts';
import type { Scope } from '../hosts/host.ts';
import { chooseTargets, isSamePlace, type Target } from '../hosts/targets.ts';
import { distinctFiles, type McpChoice, planMcp } from '../mcp/plan-mcp.ts';
import { forwarderText, placeForCommand } from '../pin/launcher.ts';
import { type LockFile, readLockFile } from '../pin/lock-file.ts';
import { nodeFor } from '../pin/node.ts';
import { findWorkingPerl } from '../pin/relay-probe.ts';
import { assertRoot, isRootOnly } from '../pin/root-only.ts';
import { folderOf, isIntact } from '../pin/runtime.ts';
import { isManaged, storeOf } from '../pin/store.ts';
import type { Site } from '../site.ts';
import { type Aim, chooseRuntimes } from './choose-runtimes.ts';
import { planTargets, type Refusal } from './plan-target.ts';

export interface ActivateOptions {
  /** Host ids. With none, every host found on the machine. */
  hosts: string[];
  scope: Scope;
  /** Left out, the saved choice stays. */
  offline: boolean | undefined;
  aim: Aim;
  mcp?: McpChoice;
}

/** What `activate` would do. Making it changes nothing. */
export interface ActivationPlan {
  options: ActivateOptions;
  /** The changes to files outside Checkrein's own folder. */
  changes: FileChange[];
  /** The text of each new backup, by its path. */
  backups: Map<string, string>;
  /** What the user agrees to with the changes, where the diffs do not show it. */
  consents: string[];
  lock: LockFile;
  /** The version in use until now, if the plan replaces its runtime. */
  replaces: string | undefined;
  /** Why hosts were left out, one sentence each. */
  skipped: string[];
  refusals: Refusal[];
}

function assertManageable(store: StateLayout): void {
  assertRoot();
  if (isRootOnly(store.folder)) return;
  throw new Error(`${store.folder} and the folders above it must be open to all users and writable by root alone.`);
}

/** Drafts a `checkrein` on the PATH where one is needed, and returns the path of the one that is ours. */
function planCommand(store: StateLayout, site: Site, known: string | null, draft: Draft): string | null {
  const path = placeForCommand(store, site);
  if (path) draft.write(path, forwarderText(store), 0o755);
  return path ?? known;
}

function assertSomeGuarded(asked: Target[], refusals: Refusal[]): void {
  const causes = asked.map((target) => refusals.find((refusal) => isSamePlace(refusal.target, target))?.cause);
  if (causes.length > 0 && causes.every(Boolean)) throw new Error(causes.join('\n'));
}

/** @throws with the causes if none of the hosts that are asked for has a config that can be edited safely. */
export async function planActivation(site: Site, options: ActivateOptions): Promise<ActivationPlan> {
  const store = storeOf(options.scope, site);
  if (isManaged(store)) assertManageable(store);
  const before = readLockFile(store);
  const { runtime, previous } = chooseRuntimes(options.aim, site, store, before);
  // Earlier installations are refreshed too, since they share the relay and the runtime.
  const { targets, asked, elsewhere, skipped } = chooseTargets(
    before,
    options.aim === 'install' ? options : undefined,
    site,
  );

  const perl = await findWorkingPerl(site, (path) => !isManaged(store) || isRootOnly(path));
  const program = { node: nodeFor(store), perl };
  const source = isIntact(store, runtime) ? folderOf(store, runtime) : site.runtime;
  const planning = { store, program, runtime: source, draft: new Draft() };
  // First, so that what is recorded of a file that also holds hooks includes these edits.
  const guarded = targets.flatMap(({ scope, host }) => (scope === 'user' ? host.id : []));
  const mcp = planMcp(options.mcp ?? {}, { named: options.hosts, guarded }, { ...planning, site });
  const mcpFiles = distinctFiles([...(before?.mcpFiles ?? []), ...mcp.files]);
  const { installations, backups, consents, refusals } = planTargets(targets, planning);
  assertSomeGuarded(asked, refusals);
  const command = planCommand(store, site, before?.command ?? null, planning.draft);
  const registries = options.aim === 'install' ? registryVariables(site.env) : before?.registries;
  const offline = options.offline ?? before?.offline ?? false;
  return {
    options,
    changes: planning.draft.changes(),
    backups,
    consents,
    lock: {
      offline,
      registries,
      program,
      runtime,
      previous,
      command,
      installations: [...installations, ...elsewhere],
      mcpFiles,
    },
    replaces: before && before.runtime.name !== runtime.name ? before.runtime.version : undefined,
    skipped: [...skipped, ...mcp.skipped],
    refusals,
  };
}
