import { existsSync } from 'node:fs';
import { planUninstall, storeOf, type UninstallPlan, uninstall } from '@checkrein/install';
import { stateLayout } from '@checkrein/sdk/local';
import type { Context } from '../context.ts';
import { type ChangeFlags, DRY_RUN, report, showChanges } from './changes.ts';
import { confirm } from './confirm.ts';
import { scopeNamed } from './scope.ts';

interface UninstallFlags extends ChangeFlags {
  scope: string | undefined;
  purge: boolean;
}

function summary({ options, remaining }: UninstallPlan, folder: string): string {
  if (remaining) return `The ${options.scope} hooks are removed. The runtime stays for your other hooks.\n`;
  const kept = options.scope === 'managed' ? "each user's ~/.checkrein" : folder;
  return (
    'The guard is removed. Restart any agent that is running: it keeps the old hook, which now denies its calls.\n' +
    (options.purge ? `${folder} is deleted.\n` : `The ledger and the policy stay in ${kept}.\n`)
  );
}

const managedNote = (context: Context) =>
  existsSync(storeOf('managed', context).runtime)
    ? 'The machine-wide hooks stay. To remove them: sudo checkrein uninstall --scope managed\n'
    : '';

export async function runUninstall(context: Context, flags: UninstallFlags): Promise<number> {
  const { purge } = flags;
  const plan = planUninstall(context, {
    scope: flags.scope === undefined ? undefined : scopeNamed(flags.scope),
    purge,
  });
  if (!plan.isInstalled) {
    const text = `Checkrein is not activated: there is nothing to remove.\n${managedNote(context)}`;
    report(context, flags, { removed: false, changes: [] }, text);
    return 0;
  }
  const changes = showChanges(context, flags, plan.changes);
  if (flags.dryRun) {
    report(context, flags, { dryRun: true, changes }, DRY_RUN);
    return 0;
  }
  const { folder } = stateLayout(context.home);
  const question = purge ? `Remove the guard, and delete the ledger and all else in ${folder}?` : 'Remove the guard?';
  if (!flags.yes) await confirm(context, question);
  await uninstall(context, plan);
  report(context, flags, { removed: true, changes }, summary(plan, folder) + managedNote(context));
  return 0;
}
