import {
  type ActivateOptions,
  activate,
  diagnose,
  diffOf,
  type FileChange,
  planActivation,
  planUninstall,
  uninstall,
} from '@checkrein/install';
import { stateLayout } from '@checkrein/sdk/local';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { writePolicyNotes } from '../report/policy-notes.ts';
import { printable } from '../report/printable.ts';
import { confirm } from './confirm.ts';
import { formatDiagnosis } from './format-diagnosis.ts';
import { ledgerLookups } from './ledger-lookups.ts';

interface ChangeFlags {
  dryRun: boolean;
  yes: boolean;
  json: boolean;
}

const DRY_RUN = 'This was a dry run: nothing was changed.\n';

function report(context: Context, { json }: { json: boolean }, result: object, text: string): void {
  context.stdout.write(json ? `${JSON.stringify(result)}\n` : text);
}

/** Shows the diffs: as text before any question, and in the result if that is JSON. */
function showChanges(context: Context, { json, yes, dryRun }: ChangeFlags, changes: FileChange[]) {
  const shown = changes.map((change) => ({ path: change.path, diff: diffOf(change) }));
  const text = shown.map(({ diff }) => `${diff}\n`).join('');
  if (!json) context.stdout.write(text || "No host's config needs a change.\n\n");
  else if (!yes && !dryRun) context.stderr.write(text);
  return shown;
}

function nextSteps({ home }: Context): string {
  const pinned = `${stateLayout(home).runtime}/main.js`.replace(home, '~');
  return (
    'Restart any agent that is running. "checkrein log" shows its calls.\n' +
    `If you have no checkrein command, use: alias checkrein='node ${pinned}'\n`
  );
}

export async function runActivate(context: Context, flags: ActivateOptions & ChangeFlags): Promise<number> {
  const plan = await planActivation(context, flags);
  const changes = showChanges(context, flags, plan.changes);
  if (flags.dryRun) {
    report(context, flags, { dryRun: true, changes }, DRY_RUN);
    return 0;
  }
  if (!flags.yes && changes.length > 0) await confirm(context, 'Make these changes?');
  await activate(context, plan);
  const diagnosis = await diagnose(context, { selfTest: true, ledger: ledgerLookups(context) });
  const text = formatDiagnosis(diagnosis) + (diagnosis.ok ? nextSteps(context) : '');
  report(context, flags, { ...diagnosis, changes }, text);
  return diagnosis.ok ? 0 : 1;
}

export async function runDoctor(context: Context, flags: { selfTest: boolean; json: boolean }): Promise<number> {
  const diagnosis = await diagnose(context, { selfTest: flags.selfTest, ledger: ledgerLookups(context) });
  const { policies, projectRoot } = workplaceOf(context);
  const policy = await policies.load(projectRoot);
  diagnosis.problems.push(...policy.problems.map(printable));
  diagnosis.ok &&= policy.problems.length === 0;
  writePolicyNotes(context, { ...policy, problems: [] });
  report(context, flags, diagnosis, formatDiagnosis(diagnosis));
  return diagnosis.ok ? 0 : 1;
}

export async function runUninstall(context: Context, flags: ChangeFlags): Promise<number> {
  const plan = planUninstall(context);
  if (!plan.isInstalled) {
    report(
      context,
      flags,
      { removed: false, changes: [] },
      'Checkrein is not activated: there is nothing to remove.\n',
    );
    return 0;
  }
  const changes = showChanges(context, flags, plan.changes);
  if (flags.dryRun) {
    report(context, flags, { dryRun: true, changes }, DRY_RUN);
    return 0;
  }
  if (!flags.yes) await confirm(context, 'Remove the guard?');
  await uninstall(context, plan);
  const text =
    'The guard is removed. Restart any agent that is running: it keeps the old hook, which now denies its calls.\n' +
    `The ledger, your policy and the backups stay in ${stateLayout(context.home).folder}.\n`;
  report(context, flags, { removed: true, changes }, text);
  return 0;
}
