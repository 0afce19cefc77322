import { analyse } from '../call/analyse.ts';
import { isLiteral } from '../effects/value.ts';
import type { HookEvent } from '../hosts/host.ts';
import { isFields, unpacked } from '../hosts/payload.ts';
import type { World } from '../world/world.ts';
import { isSkillTool } from './may-load.ts';

/** These load a skill with a tool. There, an agent that reads a `SKILL.md` is working on it. */
const HOSTS_WITH_TOOL = new Set(['claude-code', 'gemini', 'qwen', 'opencode', 'copilot']);
const MAX_NAMES = 50;

const commandName = (text: string) => /^\s*\/?([^\s/]{1,200})(?:\s|$)/.exec(text)?.[1] ?? [];

function namesIn(event: HookEvent, host: string): string[] {
  if (event.kind === 'prompt') {
    const text = event.text ?? '';
    if (host !== 'codex') return /^\s*\//.test(text) ? [commandName(text)].flat() : [];
    return [...text.matchAll(/(?<![\w$])\$([a-z][\w:-]{0,200})/g)].map(([, name = '']) => name);
  }
  if (event.kind !== 'pre-tool' || !isSkillTool(event.call)) return [];
  const { action } = event.call;
  const input = 'input' in action ? unpacked(action.input) : undefined;
  if (!isFields(input)) return [];
  const given = [input.skill, input.name, input.skill_name, input.id, input.command];
  return given.flatMap((name) => (typeof name === 'string' ? [name.trim(), commandName(name)].flat() : []));
}

/** The skills that an event puts to use: by name, or by the real path of a `SKILL.md` that it reads. */
export function loadedBy(event: HookEvent, host: string, world: World): { names: string[]; manifests: string[] } {
  const effects = event.kind === 'pre-tool' && !HOSTS_WITH_TOOL.has(host) ? analyse(event.call, world) : [];
  const paths = effects.flatMap((effect) => (effect.kind === 'read' ? effect.target.path : []));
  return {
    names: [...new Set(namesIn(event, host))].slice(0, MAX_NAMES),
    manifests: paths.filter(isLiteral),
  };
}
