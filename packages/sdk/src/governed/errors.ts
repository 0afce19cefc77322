import { asksTeam } from '../acts/wire-verdict.ts';
import { CheckreinError } from '../client/errors.ts';
import { messageOf } from '../printable/index.ts';
import type { Act } from '../wire/act.ts';
import type { WireFinding } from '../wire/guard.ts';
import type { PendingCall } from './governor.ts';

/** Findings as sentences that tell an agent why, and what to do instead. */
const explain = (findings: readonly WireFinding[]): string =>
  [
    ...new Set(
      findings.map(({ rule, reason, instead }) => `${reason} [${rule}]${instead ? ` Instead: ${instead}` : ''}`),
    ),
  ].join(' ');

/** The call did not run. The message is written for the agent. */
export class NotRunError extends CheckreinError {
  override name = 'NotRunError';
}

export class GuardBlockedError extends NotRunError {
  override name = 'GuardBlockedError';

  constructor(readonly findings: WireFinding[]) {
    super(`Checkrein denied this call. ${explain(findings)}`);
  }
}

export class ApprovalDeniedError extends NotRunError {
  override name = 'ApprovalDeniedError';

  /** @param feedback What the person told the agent. */
  constructor(readonly feedback?: string) {
    super(`A person denied this call${feedback ? `: ${feedback}` : '.'}`);
  }
}

/** The call needs approval, and the guard has no `onAsk`. */
export class ApprovalRequiredError extends NotRunError {
  override name = 'ApprovalRequiredError';

  constructor(readonly findings: WireFinding[]) {
    super(`This call needs a person's approval, and there is nobody to ask. ${explain(findings)}`);
  }
}

/** The request is still open. Hand `pending` to `resume`, in this process or another. */
export class ApprovalPendingError extends NotRunError {
  override name = 'ApprovalPendingError';

  constructor(readonly pending: PendingCall) {
    const { actionId, findings } = pending;
    const waitsFor = asksTeam(findings)
      ? `the team to answer request ${actionId}`
      : `a person to run "checkrein approve ${actionId}"`;
    super(`This call waits for ${waitsFor}. ${explain(findings)}`);
  }
}

export class ApprovalExpiredError extends NotRunError {
  override name = 'ApprovalExpiredError';

  constructor() {
    super('Nobody answered the request for approval in time.');
  }
}

/** A person approved `edited` in place of the call, and the caller cannot run it. */
export class ApprovalEditedError extends NotRunError {
  override name = 'ApprovalEditedError';

  constructor(readonly edited: Act) {
    super(`Nothing ran, because a person changed this call. They want this instead: ${JSON.stringify(edited)}`);
  }
}

/** The server did not confirm the claim. Another process may have run the call, but this one did not. */
export class ExecutionClaimError extends NotRunError {
  override name = 'ExecutionClaimError';

  constructor(
    readonly actionId: string,
    cause: unknown,
  ) {
    super(`The call was not run here, because its claim was not confirmed: ${messageOf(cause)}`, { cause });
  }
}

/** The call ran, but the server does not hold its outcome. Do not run it again: `settled` says how it ended. */
export class OutcomeConfirmationError<Result = unknown> extends CheckreinError {
  override name = 'OutcomeConfirmationError';

  constructor(
    readonly actionId: string,
    readonly settled: PromiseSettledResult<Result>,
    cause: unknown,
  ) {
    super(`The call ran, so do not repeat it, but its outcome was not recorded: ${messageOf(cause)}`, { cause });
  }
}

/** The policy given to `createGuard` is not valid. */
export class PolicyError extends CheckreinError {
  override name = 'PolicyError';

  constructor(readonly problems: string[]) {
    super(`The policy is not valid.\n${problems.join('\n')}`);
  }
}
