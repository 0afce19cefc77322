import { existsSync, rmSync } from 'node:fs';
import type { StateLayout } from '@checkrein/sdk/local';
import { applyChanges, ownChange } from '../config/file-change.ts';
import { type LedgerLookups, type SelfTests, selfTestAll } from '../doctor/self-test.ts';
import { isSamePlace, type Target, targetsAt } from '../hosts/targets.ts';
import { exclusively, lockFileChange, runtimesOf } from '../pin/lock-file.ts';
import { copyNode, nodeCopyPath } from '../pin/node.ts';
import { copyRuntime, folderOf, linkedRuntime, linkRuntime, removeRuntimesExcept } from '../pin/runtime.ts';
import { scriptsOf } from '../pin/scripts.ts';
import { isManaged, storeOf } from '../pin/store.ts';
import type { Site } from '../site.ts';
import { swapDaemon, tryDaemon } from './daemon-swap.ts';
import { type ActivationPlan, planActivation } from './plan.ts';

/** Takes one step back. */
type Undo = () => void | Promise<void>;

const isRefused = (target: Target, { refusals }: ActivationPlan) =>
  refusals.some((refusal) => isSamePlace(refusal.target, target));

function assertAgreed({ changes, refusals }: ActivationPlan, agreed: ActivationPlan): void {
  const refusal = refusals.find(({ target }) => !isRefused(target, agreed));
  if (refusal) throw new Error(refusal.cause);
  const other = changes.find(
    ({ path, after }) => !agreed.changes.some((seen) => seen.path === path && seen.after === after),
  );
  if (other) throw new Error(`${other.path} was edited meanwhile. Run the command again.`);
}

/** Puts the runtime, its scripts and its daemon in use. */
async function pin(site: Site, store: StateLayout, { lock }: ActivationPlan, undos: Undo[]): Promise<void> {
  const [before, after] = [linkedRuntime(store), folderOf(store, lock.runtime)];
  if (!existsSync(after)) {
    undos.push(() => rmSync(after, { recursive: true, force: true }));
    copyRuntime(site.runtime, store, lock.runtime);
    if (before) await tryDaemon(after, site);
  }
  if (lock.program.node === nodeCopyPath(store)) {
    if (!existsSync(lock.program.node)) undos.push(() => rmSync(lock.program.node, { force: true }));
    copyNode(lock.program.node);
  }
  // Each user's daemon notices by itself that the managed runtime was replaced.
  const swap = () => (isManaged(store) ? undefined : swapDaemon(store, site));
  undos.push(swap, () => linkRuntime(store, before));
  linkRuntime(store, after);
  undos.push(applyChanges(scriptsOf(store, lock.program).map(({ path, text, mode }) => ownChange(path, text, mode))));
  await swap();
}

/** Hosts' configs change last, so that no host is ever pointed at a hook that cannot answer. */
async function carryOut(site: Site, store: StateLayout, plan: ActivationPlan, ledger: LedgerLookups, undos: Undo[]) {
  await pin(site, store, plan, undos);
  const backups = [...plan.backups].map(([path, text]) => ownChange(path, text, 0o600));
  undos.push(applyChanges([...backups, ...plan.changes, lockFileChange(store, plan.lock)]));
  const written = targetsAt(plan.lock, site).filter((target) => !isRefused(target, plan));
  const tests = await selfTestAll(written, site, ledger);
  const broken = tests.find(({ problem }) => problem !== undefined);
  if (broken) throw new Error(`${broken.target.host.name}: ${broken.problem}`);
  return tests;
}

async function takeBack(undos: Undo[], error: Error): Promise<never> {
  const failures: string[] = [];
  for (const undo of undos.toReversed()) {
    try {
      await undo();
    } catch (failure) {
      failures.push((failure as Error).message);
    }
  }
  const outcome =
    failures.length === 0 ? 'Every change was taken back.' : `Not all could be taken back: ${failures.join(' ')}`;
  throw new Error(`${error.message}\n${outcome}`, { cause: error });
}

/** Carries out a plan and tests the hooks. If a step fails, all are taken back. */
export function activate(site: Site, agreed: ActivationPlan, ledger: LedgerLookups): Promise<SelfTests> {
  const store = storeOf(agreed.options.scope, site);
  return exclusively(store, async () => {
    // Another activation may have finished since the plan was made.
    const plan = await planActivation(site, agreed.options);
    assertAgreed(plan, agreed);
    const undos: Undo[] = [];
    const tests = await carryOut(site, store, plan, ledger, undos).catch((error) => takeBack(undos, error));
    removeRuntimesExcept(store, runtimesOf(plan.lock));
    return tests;
  });
}
