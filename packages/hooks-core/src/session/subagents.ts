import type { Action, Call } from '../call/call.ts';
import { gatherEvidence } from '../decision/evidence.ts';
import type { ActiveRule, Policy } from '../decision/policy.ts';
import type { Effect } from '../effects/effect.ts';
import { needOf } from '../permissions/capability.ts';
import { listOf } from '../policy/custom-rule.ts';
import { anyCaseGlob } from '../policy/patterns/glob.ts';
import { redact } from '../redaction/redact.ts';
import { alert } from './alerts.ts';
import { callHash } from './fingerprint.ts';
import { limitUnder } from './limits.ts';
import { type AgentState, newAgent, pushBounded, type SessionState } from './state.ts';

type Spawn = Extract<Action, { kind: 'spawn' }>;

export const MAX_DEPTH = 3;
export const MAX_LIVE = 20;
/** Of agents that are over, this many are kept, in case one is heard from again. */
const MAX_ENDED = 50;
const MAX_AGENTS = 250;
const MAX_DELEGATIONS = 32;
const MAX_REUSED_LENGTH = 600;
const REPEATS_BEFORE_REFUSAL = 3;
/** A slot is freed if its agent never shows up, or falls silent, since a stop event may never come. */
const START_WITHIN_MS = 2 * 60_000;
const SILENCE_MS = 15 * 60_000;

/** What a leaf may not use beside spawning: the tools that direct, schedule or message other agents. */
const ORCHESTRATION =
  /^(?:Team(?:Create|Delete)|Cron(?:Create|Delete)|Workflow|RemoteTrigger|sessions_send)$|(?:spawn|resume|close|interrupt)_agent$/;

export const isLive = (agent: AgentState, now: number): boolean =>
  agent.status === 'live' && now - agent.seenAt < (agent.id === undefined ? START_WITHIN_MS : SILENCE_MS);

const matchesAny = (patterns: readonly string[], name: string) =>
  patterns.some((pattern) => anyCaseGlob(pattern)(name));

/** The agent and those above it. */
export const chainOf = ({ agents }: SessionState, agent: AgentState): AgentState[] =>
  agents.filter((other) => other === agent || agent.lineage.includes(other.serial));

function add(state: SessionState, parent: AgentState, type: string, now: number): AgentState {
  const child = newAgent(++state.spawned, [...parent.lineage, parent.serial], type.slice(0, 128), now);
  // An agent stays while one below it lives, because its role binds them.
  const needed = new Set([
    0,
    ...[child, ...state.agents].flatMap((agent) => (isLive(agent, now) ? agent.lineage : [])),
  ]);
  const over = state.agents.filter((agent) => !isLive(agent, now) && !needed.has(agent.serial));
  for (const agent of over.slice(0, -MAX_ENDED)) state.agents.splice(state.agents.indexOf(agent), 1);
  if (state.agents.length >= MAX_AGENTS) state.agents.splice(1, 1);
  state.agents.push(child);
  return child;
}

/** The agent that the host calls `id`. A new one takes the oldest slot that was reserved for its type. */
export function agentNamed(state: SessionState, id: string, type: string, now: number): AgentState {
  const known = state.agents.find((agent) => agent.id === id);
  if (known) return known;
  const slots = state.agents.filter((agent) => agent.id === undefined && isLive(agent, now));
  const slot = slots.find((agent) => agent.type === type) ?? slots.find((agent) => agent.type === '' || type === '');
  return Object.assign(slot ?? add(state, state.agents[0], type, now), { id }, type && { type: type.slice(0, 128) });
}

export function reserve(state: SessionState, parent: AgentState, call: Call, callId: string | undefined, now: number) {
  if (call.action.kind !== 'spawn') return;
  const { type = '', id, role, tools, skill } = call.action;
  const child = (id && state.agents.find((agent) => agent.id === id)) || add(state, parent, type, now);
  Object.assign(child, { id, isNamed: id !== undefined, role, tools, callId, task: callHash(call), seenAt: now });
  if (skill) child.skills = [skill];
}

/** A cancellation also ends every agent below. What was tracked of an agent's work ends with it. */
export function end(state: SessionState, agent: AgentState, status: 'ended' | 'cancelled'): void {
  const below = status === 'cancelled' ? state.agents.filter(({ lineage }) => lineage.includes(agent.serial)) : [];
  for (const one of [agent, ...below]) {
    if (one.status !== 'cancelled') one.status = status;
    Object.assign(one, { steps: [], files: {} });
  }
}

/**
 * The sub-agent of a spawn that has returned. A host does not say which spawn a sub-agent came from, so among
 * siblings the slots were dealt out by guess. One that has stopped is the better guess.
 */
export function returnFrom(state: SessionState, slot: AgentState, failed: boolean): void {
  const isSibling = (other: AgentState) =>
    other !== slot && other.task !== undefined && !other.returned && other.lineage.at(-1) === slot.lineage.at(-1);
  const siblings = slot.isNamed ? [] : state.agents.filter(isSibling);
  const child = (slot.status === 'live' && siblings.find(({ status }) => status !== 'live')) || slot;
  Object.assign(slot, { callId: child.callId, task: child.task });
  child.returned = true;
  end(state, child, failed && siblings.length === 0 ? 'cancelled' : 'ended');
}

export function noteDelegation(state: SessionState, task: number, text: string): void {
  const earlier = state.delegations.find((delegation) => delegation.task === task);
  const result = redact(text).trim().slice(0, MAX_REUSED_LENGTH);
  if (earlier) Object.assign(earlier, { times: earlier.result === result ? earlier.times + 1 : 1, result });
  else pushBounded(state.delegations, { task, times: 1, result }, MAX_DELEGATIONS);
}

/** What binds one agent: what its parent gave it, and what each layer says of its type. */
function bindingsOf(agent: AgentState, policy: Policy) {
  const byType = policy.flatMap(({ sessions }) => Object.entries(sessions?.subagents?.roles ?? {}));
  const own = byType.filter(([pattern]) => matchesAny([pattern], agent.type));
  return [agent, ...own.map(([, { role, tools }]) => ({ role, tools: tools && listOf(tools) }))];
}

/** An agent is bound by all that binds those above it, so a child never has more than its parent. */
export function roleAlert(
  state: SessionState,
  agent: AgentState,
  call: Call,
  effects: readonly Effect[],
  policy: Policy,
): ActiveRule | undefined {
  if (agent.serial === 0) return undefined;
  const { tool, action } = call;
  const onlyReads = () =>
    gatherEvidence(effects).every((evidence) => {
      const need = needOf(evidence, call);
      return !need || need.reads;
    });
  if (agent.status === 'cancelled') return alert('subagent-cancelled', agent.type);
  const bindings = chainOf(state, agent).flatMap((one) => (one.serial === 0 ? [] : bindingsOf(one, policy)));
  for (const { role, tools } of bindings) {
    if (role === 'leaf' && (action.kind === 'spawn' || ORCHESTRATION.test(tool)))
      return alert('subagent-role', 'a leaf directs no other agent');
    if (role === 'read-only' && !onlyReads()) return alert('subagent-role', 'it may only read');
    if (tools && !matchesAny(tools, tool)) return alert('subagent-role', `${tool} is not among ${tools.join(', ')}`);
  }
  return undefined;
}

function limitAlert(state: SessionState, parent: AgentState, { id }: Spawn, policy: Policy, now: number) {
  const live = state.agents.filter((agent) => agent.serial !== 0 && isLive(agent, now) && (!id || agent.id !== id));
  const children = live.filter(({ lineage }) => lineage.at(-1) === parent.serial);
  const limits: [count: number, limit: number, name: string][] = [
    [parent.lineage.length, limitUnder(policy, ({ subagents }) => subagents?.maxDepth, MAX_DEPTH), 'levels deep'],
    [live.length, limitUnder(policy, ({ subagents }) => subagents?.maxLive, MAX_LIVE), 'live in a session'],
    [children.length, limitUnder(policy, ({ subagents }) => subagents?.maxConcurrent), 'at once under one agent'],
  ];
  const reached = limits.find(([count, limit]) => count >= limit);
  return reached && alert('subagent-limit', `at most ${reached[1]} ${reached[2]}`);
}

export function spawnAlert(state: SessionState, parent: AgentState, call: Call, policy: Policy, now: number) {
  const { action } = call;
  if (action.kind !== 'spawn') return undefined;
  const lists = policy.flatMap(({ sessions }) =>
    sessions?.subagents?.types ? [listOf(sessions.subagents.types)] : [],
  );
  const refusing = lists.find((types) => !matchesAny(types, action.type ?? 'default'));
  if (refusing) return alert('subagent-type', `admitted: ${refusing.join(', ') || 'none'}`);
  const task = callHash(call);
  if (chainOf(state, parent).some((agent) => agent.task === task))
    return alert('delegation-loop', 'it is the task that you, or an agent above you, were given');
  const limit = limitAlert(state, parent, action, policy, now);
  const earlier = state.delegations.find((delegation) => delegation.task === task);
  if (limit || !earlier) return limit;
  const rule = earlier.times >= REPEATS_BEFORE_REFUSAL ? 'delegation-loop' : 'delegation-repeat';
  return alert(rule, `it returned: ${earlier.result}`);
}
