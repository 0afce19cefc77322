import type { Call } from '../call/call.ts';
import type { Judgement } from '../decision/decide.ts';
import type { ActiveRule, Policy } from '../decision/policy.ts';
import type { Effect } from '../effects/effect.ts';
import type { World } from '../world/world.ts';
import { budgetAlert, standingOf } from './budget.ts';
import { fileAlert } from './files.ts';
import { callHash, shapeHash, waits } from './fingerprint.ts';
import { budgetUnder, hasBudget, limitUnder } from './limits.ts';
import { loopAlerts } from './loops.ts';
import { actorOf, reduce, type SessionEvent, startsAfresh } from './reduce.ts';
import { skillAlert } from './skills.ts';
import { type Account, type AgentState, newSession, type SessionState } from './state.ts';
import { isLive, roleAlert, spawnAlert } from './subagents.ts';
import { taintAlert } from './taint.ts';
import { coolDownAlert, rateAlert } from './throttle.ts';

/** What a call is checked against. */
export interface Moment {
  world: World;
  policy: Policy;
  now: number;
  callId?: string;
  /** A `claim` is of a call that was counted before, and a `preview` of one that is not being made. */
  occasion?: 'call' | 'claim' | 'preview';
}

interface Standing {
  /** From `stateOf`. A call with no session has none. */
  state: SessionState | undefined;
  /** What all sessions have spent today. */
  today: Account;
}

/** A long session's state takes about 50 kB. One that was dropped is loaded again at its next call. */
const MAX_SESSIONS = { machine: 120, server: 500 };

/**
 * The sessions of one workspace. An event is queued, so that the caller can reply first, and is applied before
 * anything is read. A check and the reservation that follows it are therefore one step.
 */
export class SessionGuards {
  private readonly sessions = new Map<string, SessionState>();
  /** The sessions that have changed a file, among which a conflict is looked for. */
  private readonly writers = new Set<SessionState>();
  private readonly queue: [SessionState, SessionEvent, number][] = [];
  private last = 0;

  /** Without `sharedDisk`, one path in two sessions may be two files. */
  constructor(private readonly sharedDisk = true) {}

  has(name: string): boolean {
    return this.sessions.has(name);
  }

  forget(name: string): void {
    this.settle();
    const state = this.sessions.get(name);
    if (state) this.writers.delete(state);
    this.sessions.delete(name);
  }

  /** The session's present state. An unknown one starts as `stored`, or else empty. */
  stateOf(name: string, now: number, stored?: SessionState): SessionState {
    this.settle();
    const state = this.sessions.get(name) ?? stored ?? newSession(this.tick(now));
    if (state === stored) this.writers.add(state);
    this.sessions.delete(name);
    this.sessions.set(name, state);
    const most = MAX_SESSIONS[this.sharedDisk ? 'machine' : 'server'];
    for (const [oldest, forgotten] of this.sessions.size > most ? this.sessions : []) {
      this.sessions.delete(oldest);
      this.writers.delete(forgotten);
      break;
    }
    return state;
  }

  note(state: SessionState, event: SessionEvent, now: number): void {
    this.queue.push([state, event, this.tick(now)]);
  }

  /** Applies the queued events. */
  settle(): void {
    for (let queued = this.queue.shift(); queued; queued = this.queue.shift()) {
      const [state, event, now] = queued;
      reduce(state, event, now);
      if (event.kind === 'session-end') this.writers.delete(state);
      if (event.kind === 'call' && event.effects.some(({ kind }) => kind === 'write')) this.writers.add(state);
    }
  }

  /** Adds the session's findings to a judgement, and notes the call. One with no session meets only the day's budget. */
  check(call: Call, judged: Judgement, moment: Moment, { state, today }: Standing): Judgement {
    this.settle();
    const { world, policy, now, callId, occasion = 'call' } = moment;
    const alerts = state ? this.alertsFor(state, call, judged.effects, moment) : [];
    const isBudgeted = hasBudget(policy);
    today.budget = isBudgeted ? budgetUnder(policy, 'day') : {};
    if (state) state.account.budget = isBudgeted ? budgetUnder(policy, 'session') : {};
    if (isBudgeted) alerts.push(budgetAlert(today, 'today'), state && budgetAlert(state.account, 'in this session'));

    const raised = alerts.filter((found) => found !== undefined);
    const taints = state?.taints ?? [];
    // A reviewer, which is told of taint, sees only asks and spawns. No other call need be decided again for it.
    const mayBeReviewed = judged.verdict.decision === 'ask' || call.action.kind === 'spawn';
    const isNews = raised.length > 0 || (taints.length > 0 && mayBeReviewed);
    const judgement = isNews ? judged.alerted(raised, [...taints]) : judged;
    const { decision } = judgement.verdict;
    if (occasion !== 'call' || decision === 'deny') return judgement;
    for (const account of isBudgeted ? [today, state?.account] : []) {
      if (account) account.warned = standingOf(account)?.level ?? 0;
    }
    const held = decision === 'ask';
    if (state) this.note(state, { kind: 'call', call, effects: judged.effects, world, callId, held }, now);
    return judgement;
  }

  private alertsFor(state: SessionState, call: Call, effects: readonly Effect[], moment: Moment) {
    const { world, policy, now, occasion = 'call' } = moment;
    const agent = actorOf(state, call.subagent, this.tick(now));
    const othersAt = (path: string) => this.othersAt(state, agent, path, now);
    const alerts: (ActiveRule | undefined)[] = [
      roleAlert(state, agent, call, effects, policy),
      skillAlert(state, agent, call, effects, now),
      taintAlert(state, effects),
      fileAlert(call, effects, { agent, othersAt, policy, world }),
    ];
    // The slot of a spawn that waited for a person may have lapsed. It keeps its own, which it is known by.
    if (occasion !== 'claim' || (call.action.kind === 'spawn' && call.action.id))
      alerts.push(spawnAlert(state, agent, call, policy, now));
    if (occasion === 'claim') return alerts;

    const steps = startsAfresh(agent, call, now) ? [] : agent.steps;
    const loops = loopAlerts(steps, () => ({ call: callHash(call), shape: shapeHash(call, effects) }));
    if (loops.length > 0 && !waits(call, effects)) alerts.push(...loops);
    const limit = limitUnder(policy, ({ rate }) => rate?.callsPerMinute);
    alerts.push(coolDownAlert(state, call, effects, now), rateAlert(state, limit, now));
    return alerts;
  }

  private othersAt(own: SessionState, agent: AgentState, path: string, now: number): AgentState[] {
    const others: AgentState[] = [];
    for (const { agents } of this.sharedDisk ? this.writers : [own]) {
      for (const other of agents) if (other.files[path] && other !== agent && isLive(other, now)) others.push(other);
    }
    return others;
  }

  /** Events in one millisecond still have an order. */
  private tick(now: number): number {
    this.last = Math.max(now, this.last + 0.001);
    return this.last;
  }
}
