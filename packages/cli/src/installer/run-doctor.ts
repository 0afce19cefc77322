import { activate, diagnose, planActivation, type Scope } from '@checkrein/install';
import type { Context } from '../context.ts';
import { workplaceOf } from '../policy/workplace.ts';
import { writePolicyNotes } from '../report/policy-notes.ts';
import { printable } from '../report/printable.ts';
import { keepDiagnosis } from '../team/keep-diagnosis.ts';
import { report, showChanges } from './changes.ts';
import { formatDiagnosis } from './format-diagnosis.ts';
import { ledgerLookups } from './ledger-lookups.ts';
import { contextFor, scopeNamed } from './scope.ts';

interface DoctorFlags {
  selfTest: boolean;
  fix: boolean;
  scope: string;
  json: boolean;
}

/** Writes the recorded installations again. It adds no host and pins no other runtime. */
async function repair(context: Context, scope: Scope, json: boolean) {
  try {
    const plan = await planActivation(context, { hosts: [], scope, offline: undefined, aim: 'repair' });
    await activate(context, plan, ledgerLookups(context));
    const problems = plan.refusals.map(({ target, cause }) => `${target.host.name} was not repaired. ${cause}`);
    return { changes: showChanges(context, { json, yes: true, dryRun: false }, plan.changes), problems };
  } catch (error) {
    return { changes: [], problems: [`Nothing was repaired. ${(error as Error).message}`] };
  }
}

export async function runDoctor(caller: Context, flags: DoctorFlags): Promise<number> {
  const scope = scopeNamed(flags.scope);
  const context = contextFor(scope, caller);
  const repairs = flags.fix ? await repair(context, scope, flags.json) : undefined;
  const { policies, projectRoot } = workplaceOf(context);
  const policy = await policies.load(projectRoot);
  const problems = [...(repairs?.problems ?? []), ...policy.problems.map(printable)];
  const diagnosis = await diagnose(context, { selfTest: flags.selfTest, ledger: ledgerLookups(context), problems });
  keepDiagnosis(context.home, diagnosis);
  writePolicyNotes(context, { ...policy, problems: [] });
  report(context, flags, { ...diagnosis, changes: repairs?.changes }, formatDiagnosis(diagnosis));
  return diagnosis.ok ? 0 : 1;
}
