import { existsSync } from 'node:fs';
import { disconnect, linkStamp, reportUnguarded } from '@checkrein/control-plane/team-link';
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

const hasManagedHooks = (context: Context) => existsSync(storeOf('managed', context).runtime);

/** Or else the team would take this laptop for guarded until its silence shows. Returns a note for the user. */
async function tellTeam(context: Context, { options, remaining }: UninstallPlan): Promise<string> {
  const layout = stateLayout(context.home);
  if (remaining || options.scope === 'managed' || !linkStamp(layout.folder)) return '';
  const untold = 'The team could not be told, so tell its lead.\n';
  if (options.purge) return (await disconnect(layout, context.env)) ? untold : 'This laptop has left its team.\n';
  if (hasManagedHooks(context)) return '';
  const told = 'This laptop stays paired, and its team sees it as unguarded.\n';
  return reportUnguarded(layout, context.env).then(
    () => told,
    () => untold,
  );
}

const managedNote = (context: Context) =>
  hasManagedHooks(context)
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
  // Leaving needs the daemon. A report must follow its end, or the daemon's own last report could replace it.
  let teamNote = purge ? await tellTeam(context, plan) : '';
  await uninstall(context, plan, async () => {
    if (!purge) teamNote = await tellTeam(context, plan);
  });
  report(context, flags, { removed: true, changes }, summary(plan, folder) + teamNote + managedNote(context));
  return 0;
}
