import { randomUUID } from 'node:crypto';
import {
  type Act,
  ApiError,
  ApprovalExpiredError,
  ApprovalPendingError,
  type Attempt,
  Checkrein,
  NotRunError,
  OutcomeConfirmationError,
  type OutcomeReport,
  type PendingCall,
} from '@checkrein/sdk';
import { asIncognito, commandOfArgv } from '@checkrein/sdk/acts';
import { stateLayout } from '@checkrein/sdk/local';
import { messageOf } from '@checkrein/sdk/printable';
import { announceIncognito, announceJob } from '@checkrein/sdk/world';
import type { Context } from '../context.ts';
import { type Ending, GUARD_FAILED, type Launch, runChild } from './child.ts';
import { childEnvironment } from './child-environment.ts';
import { watchForKill } from './kill-watch.ts';
import { sayTo } from './say.ts';
import { watchOver } from './watchdog.ts';

const BAD_USAGE = 2;
const NEEDS_APPROVAL = 75;
const DENIED = 77;
const CLAIM_REFUSALS = [409, 422];

interface RunFlags {
  wait: boolean;
  sandbox: boolean;
  isolate: boolean;
  incognito?: boolean;
  job?: string;
  secret?: string[];
}

/** @throws if what the flags ask for is not to be had, which is before anyone is asked. */
async function launchFor(context: Context, { sandbox, isolate, secret }: RunFlags, agent: string): Promise<Launch> {
  const plain = sandbox ? (await import('./sandbox/sandboxed.ts')).sandboxed(context) : runChild;
  const launch = secret ? (await import('./secrets.ts')).withSecrets(context, plain, agent, secret) : plain;
  return isolate ? (await import('./isolated.ts')).isolated(context, launch) : launch;
}

function outcomeOf(settled: PromiseSettledResult<Ending>): OutcomeReport | undefined {
  if (settled.status === 'rejected') return undefined;
  const { code, summary } = settled.value;
  return code === 0 ? { status: 'completed', summary } : { status: 'failed', error_message: summary };
}

function exitCodeFor(error: unknown): number {
  if (error instanceof ApprovalPendingError || error instanceof ApprovalExpiredError) return NEEDS_APPROVAL;
  if (!(error instanceof NotRunError)) return GUARD_FAILED;
  // A claim that was refused is a denial. One that met a fault or got no answer is not.
  const { cause } = error;
  const isFault = cause instanceof ApiError ? !CLAIM_REFUSALS.includes(cause.status) : cause instanceof Error;
  return isFault ? GUARD_FAILED : DENIED;
}

/** Runs a program through the governance loop and returns the exit code. It writes to standard error only. */
export async function runGoverned(context: Context, words: string[], flags: RunFlags): Promise<number> {
  const { cwd, home, runtime } = context;
  const job = context.env.CHECKREIN_JOB || flags.job;
  const env: NodeJS.ProcessEnv = {
    ...context.env,
    ...(job && { CHECKREIN_JOB: job }),
    ...(flags.incognito && { CHECKREIN_INCOGNITO: '1' }),
  };
  // Nobody is there to answer for a job.
  const wait = flags.wait && !job;
  const say = sayTo(context);
  const argv = words.slice(words[0] === '--' ? 1 : 0);
  if (!argv[0] || words[0]?.match(/^-(?!-$)/)) {
    say(
      `${argv[0] ? `run has no option ${argv[0]}` : 'name a program'}. Usage: checkrein run [--no-wait] [--sandbox] [--isolate] [--incognito] [--job NAME] [--secret LABEL] -- PROGRAM [ARGUMENT…]`,
    );
    return BAD_USAGE;
  }

  const agentId = env.CHECKREIN_AGENT_ID || 'runner';
  let endWatch = () => {};
  async function start(
    client: Checkrein,
    launch: Launch,
    approved: Act,
    { actionId, undoId }: Attempt,
  ): Promise<Ending> {
    if (undoId) say(`What this deletes is saved. To bring it back: checkrein undo ${undoId}`);
    endWatch = watchOver(actionId, context);
    const chosen = approved.kind === 'argv' ? approved.argv : argv;
    if (commandOfArgv(chosen) !== commandOfArgv(argv))
      say(`The approver changed the command to: ${commandOfArgv(chosen)}`);
    const endJob = job && announceJob(stateLayout(home).folder, job);
    const endIncognito = flags.incognito && announceIncognito(stateLayout(home).folder);
    const halt = watchForKill(context, client);
    const ending = await launch(chosen, { cwd, env: childEnvironment(env), halt: halt.signal }).finally(() => {
      halt.stop();
      if (endJob) endJob();
      if (endIncognito) endIncognito();
    });
    if (halt.signal.aborted) {
      say('The user has halted this agent, so the program was ended.');
      return { ...ending, summary: 'Ended by a halt' };
    }
    if (!ending.started) say(ending.summary);
    return ending;
  }

  try {
    const launch = await launchFor(context, flags, agentId);
    const client = new Checkrein({ env, home, runtime, agentId });
    const sessionId = env.CHECKREIN_INCOGNITO === '1' ? asIncognito(randomUUID()) : undefined;
    const ending = await client.runGoverned(
      { kind: 'argv', argv },
      (approved, attempt) => start(client, launch, approved, attempt),
      {
        cwd,
        session_id: sessionId,
        waitMs: wait ? Number.POSITIVE_INFINITY : 0,
        acceptEdit: (edited) => edited.kind === 'argv',
        onPending: (pending: PendingCall) => wait && say(new ApprovalPendingError(pending).message),
        onWarning: (warning) => say(`warning: ${warning}`),
        outcomeOf,
      },
    );
    if (sessionId) await client.budgets.endAgent({ session_id: sessionId }).catch((error) => say(messageOf(error)));
    return ending.code;
  } catch (error) {
    say(messageOf(error));
    // The program's own code stands, or a script might run it a second time.
    if (error instanceof OutcomeConfirmationError && error.settled.status === 'fulfilled')
      return error.settled.value.code;
    return exitCodeFor(error);
  } finally {
    endWatch();
  }
}
