// The reducer. It changes the state in place, as a copy for each call would cost more than the call's judgement.
import type { Call, SkillFence, Subagent } from '../call/call.ts';
import type { Effect } from '../effects/effect.ts';
import type { World } from '../world/world.ts';
import { configuredHosts } from './domains.ts';
import { forgetWrites, isChange, noteTouches, touchesOf, withLines } from './files.ts';
import { callHash, hashOf, shapeHash, waits } from './fingerprint.ts';
import { MAX_STEPS } from './loops.ts';
import { digestOf, type ToolResult } from './result.ts';
import { dropFinishedSkills, takeUp } from './skills.ts';
import { type AgentState, type Consequences, pushBounded, type SessionState, type Step, type Taint } from './state.ts';
import { agentNamed, chainOf, end, noteDelegation, reserve, returnFrom } from './subagents.ts';
import { destinationsOf, remotesSetBy, taintsIn, taintsOf } from './taint.ts';
import { countCall, noteThrottling, servicesOf } from './throttle.ts';

const MAX_DOMAINS = 100;
const MAX_REMOTES = 16;
/** After this long a pause, a call is a fresh try. */
const PAUSE_MS = 2 * 60_000;

export type SessionEvent =
  /** A call that was not denied. One that is `held` waits for a person, and may never run. */
  | { kind: 'call'; call: Call; effects: readonly Effect[]; world: World; callId?: string; held: boolean }
  /** The call is known by `callId`, or else by its content. */
  | { kind: 'result'; callId?: string; call?: Call; result: ToolResult }
  | { kind: 'subagent-start' | 'subagent-stop' | 'subagent-cancel'; subagent: Subagent }
  | { kind: 'taint'; taints: readonly Taint[] }
  | { kind: 'skills'; fences: readonly SkillFence[]; subagent?: Subagent; by?: Call }
  | { kind: 'prompt' | 'session-end' };

export const actorOf = (state: SessionState, subagent: Subagent | undefined, now: number): AgentState =>
  subagent ? agentNamed(state, subagent.id.slice(0, 256), subagent.type ?? '', now) : state.agents[0];

/** Whether the agent's steps are from before a pause, or before the user last spoke. */
export const startsAfresh = (agent: AgentState, { turn }: Call, now: number): boolean =>
  turn?.slice(0, 64) !== agent.turn || now - agent.seenAt > PAUSE_MS;

/** Taint belongs to the whole session: a child's answer reaches its parent, and a parent's prompt its children. */
function taint(state: SessionState, taints: readonly Taint[]): void {
  for (const one of taints) if (!state.taints.includes(one)) state.taints.push(one);
}

function apply(state: SessionState, agent: AgentState, { taints, sendsTo, touches }: Consequences, at: number): void {
  taint(state, taints);
  for (const host of sendsTo) if (!state.sentTo.includes(host)) pushBounded(state.sentTo, host, MAX_DOMAINS);
  noteTouches(agent, touches, at);
  if (touches.some(isChange)) state.delegations = [];
}

function onCall(state: SessionState, event: Extract<SessionEvent, { kind: 'call' }>, now: number): void {
  const { call, effects, held } = event;
  const callId = event.callId && idOf(event.callId);
  const agent = actorOf(state, call.subagent, now);
  if (agent.skills) dropFinishedSkills(agent, call, now);
  const isWaiting = waits(call, effects);
  if (isWaiting || startsAfresh(agent, call, now)) forgetSteps(agent);
  if (agent.serial === 0 && call.turn?.slice(0, 64) !== agent.turn) state.delegations = [];
  Object.assign(agent, { turn: call.turn?.slice(0, 64), status: 'live' });
  for (const one of chainOf(state, agent)) one.seenAt = now;
  countCall(state, now);
  if (call.action.kind === 'spawn') {
    reserve(state, agent, call, callId, now);
    return;
  }

  for (const remote of remotesSetBy(effects)) {
    if (!configuredHosts(event.world).includes(remote.host)) pushBounded(state.ownRemotes, remote, MAX_REMOTES);
  }
  const touches = withLines(touchesOf(call, effects), call.action);
  const sendsTo = destinationsOf(state, effects).slice(0, MAX_REMOTES);
  const consequences = { taints: taintsOf(call, effects), sendsTo, touches };
  if (!held) apply(state, agent, consequences, now);
  const step: Step = {
    id: callId,
    at: now,
    call: callHash(call),
    shape: shapeHash(call, effects),
    changes: touches.some(isChange),
    services: servicesOf(call, effects),
    held: held ? consequences : undefined,
  };
  pushBounded(agent.steps, step, MAX_STEPS);
}

/** Calls that wait for a person stay, as they may yet run. */
function forgetSteps(agent: AgentState): void {
  agent.steps = agent.steps.filter((step) => step.held);
}

/** One host has no call ids, and the arguments stand in. */
const idOf = (callId: string) => (callId.length > 64 ? String(hashOf(callId)) : callId);

function onResult(
  state: SessionState,
  { callId, call, result }: Extract<SessionEvent, { kind: 'result' }>,
  now: number,
) {
  const [id, hash] = [callId && idOf(callId), call && callHash(call)];
  if (result.excerpt) taint(state, taintsIn(result.excerpt));
  const child = state.agents.find(
    (agent) => agent.task && !agent.returned && (id ? agent.callId === id : agent.task === hash),
  );
  if (child?.task) {
    const { task } = child;
    if (result.background && !result.failed) child.returned = true;
    else returnFrom(state, child, result.failed);
    if (!result.background && !result.failed && result.excerpt) noteDelegation(state, task, result.excerpt);
    return;
  }
  for (const agent of state.agents) {
    const step = agent.steps.findLast((one) => !one.result && (id ? one.id === id : one.call === hash));
    if (!step) continue;
    if (step.held) apply(state, agent, step.held, step.at);
    Object.assign(step, { held: undefined, result: digestOf(result) });
    if (result.failed && step.changes) forgetWrites(agent, step.at);
    noteThrottling(state, step.services, result, now);
    return;
  }
}

export function reduce(state: SessionState, event: SessionEvent, now: number): void {
  state.seenAt = now;
  switch (event.kind) {
    case 'call':
      onCall(state, event, now);
      break;
    case 'result':
      onResult(state, event, now);
      break;
    case 'taint':
      taint(state, event.taints);
      break;
    case 'subagent-start':
      Object.assign(actorOf(state, event.subagent, now), { status: 'live', seenAt: now });
      break;
    case 'subagent-stop':
    case 'subagent-cancel':
      end(state, actorOf(state, event.subagent, now), event.kind === 'subagent-stop' ? 'ended' : 'cancelled');
      break;
    case 'skills':
      takeUp(actorOf(state, event.subagent, now), event.fences, event.by, now);
      break;
    case 'prompt':
      state.agents[0].skills = undefined;
      forgetSteps(state.agents[0]);
      state.delegations = [];
      break;
    case 'session-end':
      // A session can be resumed, so its taint and its spending stay.
      end(state, state.agents[0], 'cancelled');
      Object.assign(state.agents[0], { status: 'ended', startedAt: now, skills: undefined });
  }
}
