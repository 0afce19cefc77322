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
import { commandOfArgv } from '@checkrein/sdk/acts';
import type { Context } from '../context.ts';
import { printable } from '../report/printable.ts';
import { type Ending, runChild } from './child.ts';
import { childEnvironment } from './child-environment.ts';
import { watchOver } from './watchdog.ts';

const BAD_USAGE = 2;
const NEEDS_APPROVAL = 75;
const DENIED = 77;
/** What `env` and `timeout` exit with when they fail themselves. */
const GUARD_FAILED = 125;
const CLAIM_REFUSALS = [409, 422];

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
export async function runGoverned(context: Context, words: string[], { wait }: { wait: boolean }): Promise<number> {
  const { cwd, env, home, runtime } = context;
  const say = (text: string) => context.stderr.write(`checkrein: ${printable(text)}\n`);
  const argv = words.slice(words[0] === '--' ? 1 : 0);
  if (!argv[0] || words[0]?.match(/^-(?!-$)/)) {
    say(
      `${argv[0] ? `run has no option ${argv[0]}` : 'name a program'}. Usage: checkrein run [--no-wait] -- PROGRAM [ARGUMENT…]`,
    );
    return BAD_USAGE;
  }

  let endWatch = () => {};
  async function start(approved: Act, { actionId }: Attempt): Promise<Ending> {
    endWatch = watchOver(actionId, context);
    const chosen = approved.kind === 'argv' ? approved.argv : argv;
    if (commandOfArgv(chosen) !== commandOfArgv(argv))
      say(`The approver changed the command to: ${commandOfArgv(chosen)}`);
    const ending = await runChild(chosen, { cwd, env: childEnvironment(env) });
    if (!ending.started) say(ending.summary);
    return ending;
  }

  try {
    const client = new Checkrein({ env, home, runtime, agentId: env.CHECKREIN_AGENT_ID || 'runner' });
    const ending = await client.runGoverned({ kind: 'argv', argv }, start, {
      cwd,
      waitMs: wait ? Number.POSITIVE_INFINITY : 0,
      acceptEdit: (edited) => edited.kind === 'argv',
      onPending: (pending: PendingCall) => wait && say(new ApprovalPendingError(pending).message),
      onWarning: (warning) => say(`warning: ${warning}`),
      outcomeOf,
    });
    return ending.code;
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
    // The program's own code stands, or a script might run it a second time.
    if (error instanceof OutcomeConfirmationError && error.settled.status === 'fulfilled')
      return error.settled.value.code;
    return exitCodeFor(error);
  } finally {
    endWatch();
  }
}
