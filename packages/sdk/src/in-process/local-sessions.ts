import type { Call, Judgement, Policy, World } from '@checkrein/hooks-core';
import { addUsage, dayOf, newAccount, type SessionEvent, SessionGuards, usageOf } from '@checkrein/hooks-core/session';
import { spendingOf } from '../acts/index.ts';
import { type UsageReport, usageReportSchema } from '../wire/budget.ts';

/** The session guards of one in-process guard. Their state ends with the process. */
export class LocalSessions {
  private readonly guards = new SessionGuards();
  private day = { id: '', account: newAccount() };

  /** Without a `callId`, the call is not being made. */
  check(call: Call, judged: Judgement, place: { world: World; policy: Policy }, callId?: string): Judgement {
    const occasion = callId === undefined ? 'preview' : 'call';
    const now = Date.now();
    const state = call.session === '' ? undefined : this.guards.stateOf(call.session, now);
    return this.guards.check(call, judged, { ...place, now, callId, occasion }, { state, today: this.today() });
  }

  note(session: string, event: SessionEvent): void {
    this.guards.note(this.guards.stateOf(session, Date.now()), event, Date.now());
  }

  spend(given: UsageReport, policy: Policy): void {
    const report = usageReportSchema.parse(given);
    const usage = usageOf(spendingOf(report), policy);
    addUsage(this.today().used, usage);
    if (report.session_id) addUsage(this.guards.stateOf(report.session_id, Date.now()).account.used, usage);
  }

  private today() {
    const id = dayOf(Date.now());
    if (id !== this.day.id) this.day = { id, account: newAccount() };
    return this.day.account;
  }
}
