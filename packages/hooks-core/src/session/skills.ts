import type { Call, SkillFence } from '../call/call.ts';
import type { ActiveRule } from '../decision/policy.ts';
import type { Effect } from '../effects/effect.ts';
import { beyondTools } from '../skills/allowed-tools.ts';
import { alert } from './alerts.ts';
import type { AgentState, SessionState, SkillInUse } from './state.ts';
import { chainOf } from './subagents.ts';

const MAX_IN_USE = 32;
/** For a host that may never tell that the user has spoken again. */
const WITHOUT_TURNS_MS = 30 * 60_000;

/** `by` is the call that loads them. Those that the user's message loads have none. */
export function takeUp(agent: AgentState, fences: readonly SkillFence[], by: Call | undefined, now: number): void {
  const turn = by?.turn?.slice(0, 64);
  const until = by && turn === undefined ? now + WITHOUT_TURNS_MS : undefined;
  const kept = (agent.skills ?? []).filter(
    (held) => !fences.some(({ name, level }) => name === held.name && level === held.level),
  );
  const all = [...kept, ...fences.map((fence) => ({ ...fence, turn, until }))];
  // Loading many must not push an untrusted one out.
  const isStrict = ({ level }: SkillInUse) => Number(level !== 'installed');
  agent.skills = all.sort((a, b) => isStrict(a) - isStrict(b)).slice(-MAX_IN_USE);
}

/** An agent's own calls tell that the user has spoken again. */
function holdsFor({ turn, until }: SkillInUse, own: Call | undefined, now: number): boolean {
  return !(until && now > until) && !(own?.turn && turn && own.turn.slice(0, 64) !== turn);
}

export function dropFinishedSkills(agent: AgentState, call: Call, now: number): void {
  const held = agent.skills?.filter((skill) => holdsFor(skill, call, now));
  agent.skills = held?.length ? held : undefined;
}

/** One agent's skills pool their tools. Those of the agents above it each hold as well. */
export function skillAlert(
  state: SessionState,
  agent: AgentState,
  call: Call,
  effects: readonly Effect[],
  now: number,
): ActiveRule | undefined {
  if (call.action.kind === 'spawn' && call.action.skill?.level === 'rejected')
    return alert('skill-rejected', call.action.skill.name);
  if (agent.serial === 0 && !agent.skills) return undefined;
  const held = chainOf(state, agent).map((one) =>
    (one.skills ?? []).filter((skill) => holdsFor(skill, one === agent ? call : undefined, now)),
  );
  const untrusted = held.flat().find(({ level }) => level === 'untrusted' || level === 'rejected');
  if (untrusted) return beyondTools(call, effects, []) && alert('skill-read-only', untrusted.name);
  for (const skills of held) {
    const listing = skills.filter(({ level, tools }) => level === 'installed' && tools);
    const tools = listing.flatMap((skill) => skill.tools ?? []);
    if (listing.length > 0 && beyondTools(call, effects, tools))
      return alert('skill-tools', `${listing.map(({ name }) => name).join(', ')}: ${tools.join(', ').slice(0, 300)}`);
  }
  return undefined;
}
