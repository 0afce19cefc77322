import type { Call } from '../call/call.ts';
import type { HookEvent } from '../hosts/host.ts';

const LOADING_TOOLS = new Set(['Skill', 'skill', 'activate_skill', 'use_skill', 'SlashCommand']);

export const isSkillTool = ({ tool }: Call): boolean => LOADING_TOOLS.has(tool);

/** A test that costs an everyday call next to nothing. `loadedBy` has the last word. */
export function mayLoadSkill(event: HookEvent): boolean {
  if (event.kind === 'prompt') return /^\s*\/|\$[a-z]/.test(event.text ?? '');
  if (event.kind !== 'pre-tool') return false;
  const { action } = event.call;
  if (action.kind === 'shell') return action.command.includes('SKILL.md');
  return action.kind === 'read' ? action.path.endsWith('SKILL.md') : isSkillTool(event.call);
}
