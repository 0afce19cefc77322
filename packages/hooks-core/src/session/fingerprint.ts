import type { Action, Call } from '../call/call.ts';
import type { Effect } from '../effects/effect.ts';

const MAX_SAMPLES = 4096;

/** FNV-1a. A long text is sampled, so that the time does not grow with it. */
export function hashOf(text: string): number {
  const stride = Math.ceil(text.length / MAX_SAMPLES);
  let hash = 0x811c9dc5 ^ text.length;
  for (let at = 0; at < text.length; at += stride) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

function textOf(action: Action): string {
  if (action.kind === 'shell') return action.command;
  if (action.kind === 'write') return `${action.path} ${hashOf(action.content ?? '')}`;
  if (action.kind === 'spawn') return `${action.type} ${action.prompt}`;
  try {
    return JSON.stringify(action);
  } catch {
    // Its arguments nest too deeply to be written out.
    return action.kind;
  }
}

/** The same for two calls that do the same. */
export const callHash = ({ tool, cwd, action }: Call): number => hashOf(`${tool} ${cwd} ${hashOf(textOf(action))}`);

export const programsOf = (effects: readonly Effect[]): string[] =>
  effects.flatMap((effect) => (effect.kind === 'run' && effect.script === undefined ? [effect.program] : []));

export const shapeHash = ({ tool }: Call, effects: readonly Effect[]): number =>
  hashOf(`${tool} ${programsOf(effects).find((program) => program !== 'cd')}`);

const WAITING_PROGRAMS = new Set(['sleep', 'wait', 'watch', 'wait-on', 'wait-for-it']);
const WAITING_TOOL = /wait|sleep|poll|monitor|(?:bash|task|shell)_?output|read_(?:bash|agent)|^process$/i;

/** A call that waits for something outside is meant to be repeated. */
export const waits = ({ tool }: Call, effects: readonly Effect[]): boolean =>
  WAITING_TOOL.test(tool) || effects.some((effect) => effect.kind === 'run' && WAITING_PROGRAMS.has(effect.program));
