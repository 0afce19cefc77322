import {
  type ActivationPlan,
  activate,
  commandAdvice,
  diagnose,
  planActivation,
  storeOf,
  unguardedTargets,
} from '@checkrein/install';
import { UsageError } from 'clipanion';
import type { Context } from '../context.ts';
import { hasTranscripts } from '../replay/transcript-files.ts';
import { offerReviewer } from '../reviewer/offer.ts';
import { keepDiagnosis } from '../team/keep-diagnosis.ts';
import { type ChangeFlags, DRY_RUN, report, showChanges } from './changes.ts';
import { confirm } from './confirm.ts';
import { formatDiagnosis } from './format-diagnosis.ts';
import { ledgerLookups } from './ledger-lookups.ts';
import { contextFor, scopeNamed } from './scope.ts';

interface ActivateFlags extends ChangeFlags {
  hosts: string[];
  scope: string;
  offline: boolean | undefined;
  rollback: boolean;
  mcpServer: boolean | undefined;
  mcpGateway: boolean | undefined;
}

const REPLAY_OFFER =
  'To see what it would have stopped in your past sessions, run "checkrein replay". It runs nothing.';

const refusalsIn = ({ refusals }: ActivationPlan): string[] =>
  refusals.map(({ target: { host, installation }, cause }) => {
    const state = installation ? 'may be unguarded' : 'is not guarded';
    return `${host.name} ${state}. ${cause} Correct that, then activate again.`;
  });

function nextSteps(context: Context, { options: { scope }, skipped, refusals }: ActivationPlan): string[] {
  const unguarded = scope === 'user' ? unguardedTargets(context) : [];
  const others = unguarded.filter(({ host }) => !refusals.some(({ target }) => target.host === host));
  return [
    ...skipped,
    ...others.map(({ host }) => `${host.name} is not guarded yet. Run "checkrein activate --host ${host.id}".`),
    ...(scope === 'project' ? ["Commit the project's changed files. Each teammate then activates once."] : []),
    'Restart any agent that is running. "checkrein log" shows its calls.',
    hasTranscripts(context) ? REPLAY_OFFER : [],
    commandAdvice(storeOf(scope, context), context) ?? [],
  ].flat();
}

export async function runActivate(caller: Context, flags: ActivateFlags): Promise<number> {
  const { hosts, offline, rollback } = flags;
  if (rollback && hosts.length > 0) throw new UsageError('--rollback concerns every host, so it takes no --host.');
  const scope = scopeNamed(flags.scope);
  const mcp = { server: flags.mcpServer, gateway: flags.mcpGateway };
  if (scope !== 'user' && (mcp.server ?? mcp.gateway) !== undefined)
    throw new UsageError('--mcp-server and --mcp-gateway change your own configs, so they need the user scope.');
  const context = contextFor(scope, caller);
  const plan = await planActivation(context, { hosts, scope, offline, mcp, aim: rollback ? 'rollback' : 'install' });
  const changes = showChanges(context, flags, plan.changes);
  const problems = refusalsIn(plan);
  for (const line of [...plan.consents, ...problems])
    (flags.json ? context.stderr : context.stdout).write(`${line}\n\n`);
  if (plan.replaces && !flags.json) {
    context.stdout.write(`Runtime ${plan.lock.runtime.version} takes the place of the pinned ${plan.replaces}.\n\n`);
  }
  if (flags.dryRun) {
    report(context, flags, { dryRun: true, changes, problems }, DRY_RUN);
    return problems.length > 0 ? 1 : 0;
  }
  if (!flags.yes && (changes.length > 0 || plan.replaces)) await confirm(context, 'Make these changes?');
  const ledger = ledgerLookups(context);
  const diagnosis = await diagnose(context, { selfTest: await activate(context, plan, ledger), ledger, problems });
  keepDiagnosis(context.home, diagnosis);
  const next = nextSteps(context, plan);
  report(context, flags, { ...diagnosis, changes, next }, `${formatDiagnosis(diagnosis)}\n${next.join('\n')}\n`);
  if (diagnosis.ok && scope === 'user') await offerReviewer(context, flags);
  return diagnosis.ok ? 0 : 1;
}
