import type { Action, Call } from '../call/call.ts';
import type { ActiveRule, Policy } from '../decision/policy.ts';
import type { Effect } from '../effects/effect.ts';
import { isLiteral } from '../effects/value.ts';
import type { World } from '../world/world.ts';
import { alert } from './alerts.ts';
import { hashOf, programsOf } from './fingerprint.ts';
import { type AgentState, pushBounded, type Touch } from './state.ts';

const MAX_FILES = 300;
const MAX_TOUCHES = 50;
const MAX_WRITES = 4;
const MAX_LINES = 40;
const MAX_EDIT_LENGTH = 20_000;

/** These put the agent's own text in a file. What a formatter, a generator or git writes is no agent's change. */
const WRITING_PROGRAM = /^(?:cat|echo|printf|tee|sed|perl|awk|python[\d.]*|node|cp|mv|apply_patch|patch)$/;
const WHOLE_READERS = new Set(['cat', 'bat', 'nl']);

function changedText(action: Action): string | undefined {
  if (action.kind === 'edit') return action.before && `${action.before}\n${action.after ?? ''}`;
  if (action.kind !== 'patch' || action.text.length > MAX_EDIT_LENGTH) return undefined;
  return (action.text.match(/(?<=^[+-])(?![+-]{2}).*/gm) ?? []).join('\n');
}

/** Lines are known by their text, as their numbers move with every edit above them. */
function linesOf(action: Action): number[] | undefined {
  const text = changedText(action);
  if (!text || text.length > MAX_EDIT_LENGTH) return undefined;
  const lines = new Set(text.split('\n').map((line) => line.trim()));
  const telling = [...lines].filter((line) => /[\p{L}\d]/u.test(line));
  return telling.length > 0 && telling.length <= MAX_LINES ? telling.map(hashOf) : undefined;
}

export function touchesOf({ action, advisory }: Call, effects: readonly Effect[]): Touch[] {
  if (advisory) return [];
  const touches: Touch[] = [];
  let programs: string[] | undefined;
  for (const effect of effects) {
    if ((effect.kind !== 'read' && effect.kind !== 'write') || effect.script !== undefined) continue;
    const { path, zone, elsewhere } = effect.target;
    if (zone !== 'project' || elsewhere || !isLiteral(path) || touches.length === MAX_TOUCHES) continue;
    programs ??= programsOf(effects).filter((program) => program !== 'cd' && program !== 'mkdir');
    if (effect.kind === 'read') {
      const isPart = action.kind === 'read' && action.part !== undefined;
      touches.push({ path, how: !isPart && programs.every((name) => WHOLE_READERS.has(name)) ? 'read' : 'skim' });
      // A hook and the gateway may both see one MCP call, and would take each other for two agents.
    } else if (effect.mode !== 'create' && action.kind !== 'mcp' && isOwnText(effect, effects)) {
      touches.push(
        effect.mode === 'edit'
          ? { path, how: 'edit' }
          : { path, how: effect.mode === 'append' ? 'append' : 'overwrite' },
      );
    }
  }
  return touches;
}

/** Whether a file tool, or one of the writing programs, makes the write. */
function isOwnText({ span }: Effect, effects: readonly Effect[]): boolean {
  const around = effects.filter(
    (other) => other.kind === 'run' && other.span && span && other.span.start < span.end && span.start < other.span.end,
  );
  return programsOf(around).every((program) => WRITING_PROGRAM.test(program));
}

/** The same touches, with the lines of each edit. */
export const withLines = (touches: readonly Touch[], action: Action): Touch[] =>
  touches.map((touch) => (touch.how === 'edit' ? { ...touch, lines: linesOf(action) } : touch));

export const isChange = ({ how }: Touch): boolean => how !== 'read' && how !== 'skim';

export function noteTouches(agent: AgentState, touches: readonly Touch[], now: number): void {
  for (const touch of touches) {
    const { path, how, lines } = touch;
    const known = agent.files[path];
    // An edit shows the agent nothing of what others changed elsewhere in the file.
    const seenAt = how === 'edit' || how === 'append' ? (known?.seenAt ?? agent.startedAt) : now;
    const file = { seenAt, whole: known?.whole || how === 'read' || how === 'overwrite', writes: known?.writes ?? [] };
    if (isChange(touch)) pushBounded(file.writes, { at: now, lines: how === 'append' ? [] : lines }, MAX_WRITES);
    delete agent.files[path];
    agent.files[path] = file;
  }
  if (touches.length === 0) return;
  for (const path of Object.keys(agent.files).slice(0, -MAX_FILES)) delete agent.files[path];
}

/** Takes back the writes of a call that failed. */
export function forgetWrites(agent: AgentState, at: number): void {
  for (const file of Object.values(agent.files)) file.writes = file.writes.filter((write) => write.at !== at);
}

function conflicts(agent: AgentState, { path, how }: Touch, action: Action, other: AgentState): boolean {
  const since = agent.files[path]?.seenAt ?? agent.startedAt;
  const unseen = other.files[path]?.writes.filter(({ at }) => at > since) ?? [];
  if (unseen.length === 0 || how === 'overwrite') return unseen.length > 0;
  const own = linesOf(action);
  return unseen.some(({ lines }) => !lines || !own || lines.some((line) => own.includes(line)));
}

interface Workplace {
  agent: AgentState;
  /** The other live agents that have touched a path. */
  othersAt(path: string): AgentState[];
  policy: Policy;
  world: World;
}

export function fileAlert(call: Call, effects: readonly Effect[], place: Workplace): ActiveRule | undefined {
  if (!effects.some(({ kind }) => kind === 'write')) return undefined;
  const { agent, policy, world } = place;
  const requires = (setting: 'readBeforeWrite' | 'fullReadBeforeOverwrite') =>
    policy.some(({ sessions }) => sessions?.files?.[setting]);
  for (const touch of touchesOf(call, effects)) {
    const { path, how } = touch;
    if (how !== 'overwrite' && how !== 'edit') continue;
    if (place.othersAt(path).some((other) => conflicts(agent, touch, call.action, other)))
      return alert('file-conflict', path);
    const known = agent.files[path];
    const isUnread =
      (!known && requires('readBeforeWrite')) ||
      (how === 'overwrite' && !known?.whole && requires('fullReadBeforeOverwrite'));
    if (isUnread && world.kind(path) !== 'missing') return alert('file-unread', path);
  }
  return undefined;
}
